"""The table in a browser, in both its homes."""

import json
import os
import random
import re
import shutil
import threading
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml
from axe_playwright_python.sync_playwright import Axe
from cardwright.cli.main import cli
from click.testing import CliRunner
from playwright.sync_api import expect

from cardwright.publish.gallery.runtime import PYODIDE, REMOTE
from cardwright.publish.live import LiveGallery
from tests.support.files import write
from tests.support.playtest import CARDS, SETTINGS, yard
from tests.support.publish import MARKUP, STARTERS, run

GAMES = ["gow", "idc", "duel"]
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
YARD = "play.html?you=thugs&bot=statues&seed=1"
ENDED = re.compile("^(You won|You lost|Draw)")
PATIENCE = 240_000
"""No test waits for a length of time, so this is only how long one that has failed takes to say so."""
PLAY_OUT = """async (picks) => {
  const group = document.querySelector("[aria-label='Your choices']");
  const [status, board] = ["[role=status]", "#board"].map((selector) => document.querySelector(selector));
  const change = () => new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body, { childList: true, subtree: true });
  });
  const given = [];
  // With no graphics card, painting each position would take most of the time.
  board.style.contentVisibility = "hidden";
  while (!status.textContent) {
    const buttons = [...group.querySelectorAll("button")];
    if (Sitting.fault) throw new Error(Sitting.fault);
    if (buttons.length) {
      const { top, bottom, left, right } = group.getBoundingClientRect();
      const room = Math.min(top, left, innerHeight - bottom, innerWidth - right);
      if (room < -1) throw new Error("the choices are out of view");
      const ids = buttons.map((button) => button.value).sort();
      const id = ids[picks[given.length % picks.length] % ids.length];
      given.push({ id, labels: buttons.map((button) => button.textContent).sort() });
      buttons.find((button) => button.value === id).click();
      if (group.childElementCount) throw new Error("the choices outlived their answer");
    }
    await change();
  }
  board.style.contentVisibility = "";
  return given;
}"""


@pytest.fixture(scope="module")
def pyodide():
    folder = Path(
        os.environ.get("CARDWRIGHT_PYODIDE", STARTERS.parent / ".venv/pyodide/node_modules/pyodide")
    )
    if not folder.is_dir():
        refuse = pytest.fail if os.environ.get("CARDWRIGHT_REQUIRE_BROWSER") else pytest.skip
        refuse("needs Pyodide: run .ci/pyodide, or name its folder in CARDWRIGHT_PYODIDE")
    assert json.loads((folder / "package.json").read_bytes())["version"] == PYODIDE
    return folder


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}/"
        server.shutdown()


def live(root):
    server = LiveGallery(root, 0, False)
    server.rebuild()
    return server


def static(folder):
    return ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder))


def keep_only_named(root, text):
    """Drawing a card is most of a build, so all go but those named in the text, or by one that is."""
    files = {path: yaml.safe_load(path.read_bytes()) for path in (root / "cards").iterdir()}
    cards, kept = [card for file in files.values() for card in file["cards"]], []
    while named := [card for card in cards if card["name"] in text and card not in kept]:
        kept += named
        text += str(named)
    for path, file in files.items():
        file["cards"] = [card for card in file["cards"] if card in kept]
        path.write_text(yaml.safe_dump(file), encoding="utf-8")


@pytest.fixture(scope="module")
def servers():
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="module")
def short(tmp_path_factory):
    """One deck of a starter set, whose matches are soon called off: the folder, and the deck's file."""

    @cache
    def make(game):
        root = tmp_path_factory.mktemp(game) / "set"
        shutil.copytree(STARTERS / game, root, ignore=shutil.ignore_patterns(".*", "scenarios"))
        with (root / "cardwright.yaml").open("a", encoding="utf-8") as settings:
            settings.write("\nrules: {turn_limit: 6}\n")
        deck, *others = sorted((root / "decks").iterdir())
        for other in others:
            other.unlink()
        keep_only_named(root, "".join(f.read_text(encoding="utf-8") for f in (deck, *root.glob("*.yaml"))))
        return root, deck

    return make


@pytest.fixture(scope="module")
def serve(servers):
    return cache(lambda root: servers.enter_context(running(live(root))))


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    yard(root := tmp_path_factory.mktemp("yard"))
    with running(live(root)) as address:
        yield address


@pytest.fixture
def visit(browser):
    """Opens pages. `remote` gets every request that leaves this computer, none of which goes through."""
    contexts, faults = [], []

    def open_(address, runtime=None, **options):
        def answer(route):
            open_.remote.append(url := route.request.url)
            if runtime and url.startswith(REMOTE):
                kind = "application/wasm" if url.endswith(".wasm") else "text/javascript"
                headers = {"Access-Control-Allow-Origin": "*"}
                route.fulfill(path=runtime / url.removeprefix(REMOTE), content_type=kind, headers=headers)
            else:
                route.abort()

        contexts.append(context := browser.new_context(reduced_motion="reduce", **options))
        context.route(re.compile(r"^https?://(?!127\.0\.0\.1:)"), answer)
        context.add_init_script("localStorage.setItem('cardwright-pace', 0)")
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.goto(address)
        return page

    open_.remote = []
    expect.set_options(timeout=PATIENCE)
    yield open_
    expect.set_options(timeout=None)
    for context in contexts:
        context.close()
    assert not faults


def choices(page):
    return page.get_by_role("group", name="Your choices").get_by_role("button")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def position(page):
    choices(page).first.wait_for()
    pieces = page.locator("#board .piece").evaluate_all("all => all.map((each) => each.ariaLabel)")
    return pieces, choices(page).all_text_contents(), page.locator("#events p").all_text_contents()


def serious(page):
    found = Axe().run(page).response["violations"]
    return [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]


@pytest.mark.parametrize(
    ("game", "home"),
    [*((game, "serve") for game in GAMES), ("gow", "disk"), ("idc", "own runtime"), ("duel", "host")],
)
def test_a_match_is_finished_as_python_plays_it(game, home, short, serve, servers, visit, tmp_path, request):
    root, deck = short(game)
    runtime, site = None if home == "serve" else request.getfixturevalue("pyodide"), tmp_path / "site"
    if runtime:
        run("build", root, *(["--runtime", runtime] if home == "own runtime" else ["--play"]), "-o", site)
        address = site.as_uri() + "/" if home == "disk" else servers.enter_context(running(static(site)))
    else:
        address = serve(root)
    query = f"you={deck.stem}&bot={deck.stem}&seed=7"
    page = visit(f"{address}play.html?{query}", runtime, **(PHONE if runtime else {}))
    choices(page).first.wait_for()
    given = page.evaluate(PLAY_OUT, random.Random(1).choices(range(60), k=97))
    expect(page.get_by_role("status")).to_have_text(ENDED)
    assert not runtime or page.locator("progress").evaluate("bar => bar.value") > 0
    assert bool(visit.remote) == (home in ("disk", "host"))
    assert all(url.startswith(REMOTE) for url in visit.remote)
    if runtime:
        press(page, "More")
    with page.expect_download() as download:
        press(page, "Download")
    download.value.save_as(tmp_path / "browser.json")

    arguments = [
        "play",
        *[str(deck)] * 2,
        "--seed",
        "7",
        "--format",
        "json",
        "--save",
        tmp_path / "python.json",
    ]
    typed = "".join(json.dumps({"choose": answer["id"]}) + "\n" for answer in given)
    views = list(map(json.loads, CliRunner().invoke(cli, arguments, typed).stdout.splitlines()))
    offered = [sorted(option["label"] for option in view["pending"]["options"]) for view in views[:-1]]
    assert len(given) > 4 and offered == [answer["labels"] for answer in given]
    one, other = (json.loads((tmp_path / name).read_bytes()) for name in ("browser.json", "python.json"))
    assert (one["turns"], one["result"]) == (other["turns"], other["result"])
    assert views[-1]["result"]["reason"] in run("replay", tmp_path / "browser.json").stdout


def test_the_runtime_is_fetched_only_for_a_match_and_its_failure_is_explained(visit, tmp_path):
    yard(tmp_path / "set")
    run("build", tmp_path / "set", "--play", "--keep-going", "-o", tmp_path / "site", code=1)
    with running(static(tmp_path / "site")) as address:
        page = visit(address + "index.html")
        page.get_by_role("link", name="Play", exact=True).click()
        expect(page.get_by_role("radio")).to_have_count(10)
        assert (visit.remote, serious(page)) == ([], [])
        press(page, "Start the match")
        expect(page.get_by_role("alert")).to_contain_text(
            "could not be loaded. It comes from cdn.jsdelivr.net"
        )
        expect(page.get_by_role("button", name="Try again")).to_be_visible()


def test_undo_a_reload_and_a_link_each_give_back_the_position(small, visit):
    page = visit(small + YARD)
    start = position(page)
    choices(page).first.click()
    later = position(page)
    assert later != start
    page.wait_for_url(re.compile("answers=[a-z]$"))
    page.reload()
    assert position(page) == later == position(visit(page.url))
    press(page, "Undo")
    assert position(page) == start
    press(page, "Concede")
    expect(page.get_by_role("status")).to_have_text("You lost")
    assert serious(page) == []
    press(page, "Rematch")
    choices(page).first.wait_for()
    expect(page.get_by_role("status")).to_be_empty()
    assert "seed=1#" not in page.url


def test_a_link_says_when_the_set_has_changed(visit, tmp_path):
    yard(tmp_path)
    with running(server := live(tmp_path)) as address:
        page = visit(address + YARD)
        choices(page).first.click()
        page.wait_for_url(re.compile("answers=[a-z]$"))
        write(tmp_path, {"cards/all.yaml": CARDS.replace("attack: 2, health: 2", "attack: 3, health: 2")})
        server.rebuild()
        expect(page.get_by_role("heading", name="The set has changed")).to_be_visible()
        press(page, "Try the answers anyway")
        assert any("3 Attack, 2 Health" in piece for piece in position(page)[0])


def test_a_wrong_address_is_explained(small, visit):
    page = visit(small + "play.html")
    for query, message in {
        "you=nobody&bot=thugs": "no deck called “nobody”",
        "you=thugs&bot=thugs&seed=soon": "a seed is a whole number",
        "you=%23cards=thug:3&bot=thugs": "exactly one god",
        "you=%23cards=gone:3&bot=thugs": "no card “gone”",
    }.items():
        page.goto(f"{small}play.html?{query}")
        expect(page.get_by_role("alert")).to_contain_text(message)


def test_the_bots_turn_is_shown_in_steps_and_can_be_hurried(small, visit):
    page = visit(f"{small}play.html?you=statues&seed=1")
    page.locator("#their-deck").get_by_role("radio", name="Thugs").check()
    page.evaluate("Sitting.pace = 1e8")  # So that a step stays on show, however slow the test is.
    press(page, "Start the match")
    hurry = page.get_by_role("button", name="Hurry")
    while not hurry.or_(choices(page)).first.wait_for() and not hurry.count():
        choices(page).last.click()
    assert choices(page).count() == 0
    told = page.locator("#events p").count()
    hurry.click()
    assert len(position(page)[2]) > told


def test_hot_seat_hides_both_hands_between_players(small, visit):
    page = visit(f"{small}play.html?you=thugs&bot=bards&seed=1&opponent=person")
    hand, hands = page.get_by_role("group", name="Your hand").get_by_role("button"), set()
    while len(hands) < 2:
        take_over = page.get_by_role("button", name=re.compile("^I am Player"))
        take_over.or_(choices(page)).first.wait_for()
        if take_over.count():
            assert hand.count() == 0 and not re.search("drew (Thug|Bard)", page.inner_text("#events"))
            take_over.click()
            choices(page).first.wait_for()
            hands.add("Bard" in hand.first.get_attribute("aria-label"))
        choices(page).last.click()
    expect(page.get_by_role("button", name="Undo")).to_be_hidden()


def test_holding_a_card_reads_it_and_a_manual_ability_is_marked_as_not_played(small, visit):
    page = visit(f"{small}play.html?you=bards&bot=statues&seed=1", **PHONE)
    bard = page.get_by_role("group", name="Your hand").get_by_role("button").first
    expect(bard).to_contain_text("not played")
    before, box, finger = position(page), bard.bounding_box(), page.context.new_cdp_session(page)
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(page.get_by_role("dialog")).to_contain_text("Not played: “Sing a song.”")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    # Whether lifting the finger is a click depends on the phone, and on how soon it is lifted.
    page.get_by_role("dialog").dispatch_event("click", {"detail": 1})
    assert page.get_by_role("dialog").is_visible()
    page.get_by_role("button", name="Close").tap()
    assert position(page) == before


def test_a_deck_from_the_builder_is_played(small, visit):
    page = visit(f"{small}builder.html#name=Mine%2C%20all%20mine&cards=patron:1,twin-brute:9")
    press(page, "Play this deck")
    expect(page.get_by_role("radio", name="Mine, all mine").first).to_be_checked()
    press(page, "Start the match")
    assert "You played Twin Brute" in " ".join(position(page)[2])


def test_a_designers_markup_stays_text(visit, tmp_path):
    cards = CARDS.replace("name: Thug", f"id: thug, name: '{MARKUP}<next-card>'")
    write(tmp_path, {"cardwright.yaml": SETTINGS, "cards/all.yaml": cards})
    deck = "%23name=<img src=x onerror=alert(1)>%26cards=patron:1,thug:9"
    with running(live(tmp_path)) as address:
        page = visit(f"{address}play.html?you={deck}&bot={deck}&seed=1")
        choices(page).first.click()
        assert any(MARKUP in line for line in position(page)[2])


def test_templates_copied_from_the_release_still_serve(visit, tmp_path):
    yard(tmp_path)
    shutil.copytree(
        STARTERS.parent / "tests/released/0.1.0/orchard/templates/gallery", tmp_path / "templates/gallery"
    )
    with running(live(tmp_path)) as address:
        page = visit(address + YARD)
        choices(page).first.click()
        assert any(line.startswith("You played ") for line in position(page)[2])
        expect(page.get_by_role("group", name="Your choices")).to_be_in_viewport()


def pointing_position(page):
    """Plays on until a Troop in the hand can be played."""
    while choices(page).first.wait_for() or not choices(page).filter(has_text=" at front").count():
        choices(page).first.click()
    name = re.match(r"Play (.*) at", choices(page).filter(has_text=" at front").first.text_content())[1]
    return name, page.get_by_role("group", name="Your hand").get_by_role("button", name=name)


def test_a_card_and_then_its_place_are_picked_by_touch(short, serve, visit):
    root, deck = short("gow")
    page = visit(f"{serve(root)}play.html?you={deck.stem}&bot={deck.stem}&seed=3", **PHONE)
    name, card = pointing_position(page)
    card.tap()
    lit = page.locator("#board .lit").evaluate_all("all => all.map((each) => each.ariaLabel)")
    assert lit == ["Front 1", "Front 2", "Front 3"]
    expect(page.get_by_role("group", name="Your choices")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 375 and serious(page) == []
    page.locator("#near").get_by_role("button", name="Front 2").tap()
    expect(page.get_by_role("group", name="Your Front-Line").get_by_role("button", name=name)).to_be_visible()


def test_the_same_and_a_hint_by_keyboard_alone(short, serve, visit):
    root, deck = short("gow")
    page = visit(f"{serve(root)}play.html?you={deck.stem}&bot={deck.stem}&seed=3", color_scheme="dark")
    name, card = pointing_position(page)

    def tab_to(target):
        for _ in range(60):
            if target.evaluate("each => each === document.activeElement"):
                return
            page.keyboard.press("Shift+Tab")
        pytest.fail("Tab never reaches it")

    tab_to(card)
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert any(line.endswith(f"played {name} at front 2.") for line in position(page)[2])
    tab_to(page.get_by_role("button", name="Hint"))
    page.keyboard.press("Enter")
    expect(page.locator("#choices .advised")).to_have_count(1)
    assert serious(page) == []
