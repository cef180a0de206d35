"""What the table is published with, and what answers it."""

import base64
import http.client
import io
import json
import re
import subprocess
import sys
import zipfile

import pytest

from cardwright.playtest.table.host import MOST_KEPT, Host
from cardwright.publish.gallery import runtime
from tests.support.files import write
from tests.support.playtest import starter
from tests.support.publish import GOW, OWN_GAME, run

GAMES = ["gow", "idc", "duel"]


def request(bundle, **changes):
    decks = [{"name": deck.name, "cards": dict(deck.cards)} for deck in bundle.decks[:1] * 2]
    usual = {
        "want": "view",
        "decks": decks,
        "seed": "1",
        "bot": "greedy",
        "answers": [],
        "viewer": 0,
        "since": 0,
    }
    return json.dumps(usual | changes)


@pytest.mark.parametrize("game", GAMES)
def test_the_published_engine_needs_only_the_standard_library(game, tmp_path):
    bundle = starter(game).bundle()
    zipfile.ZipFile(io.BytesIO(runtime.archive(game, bundle.dumps()))).extractall(tmp_path)
    program = (
        "import sys; from cardwright.effects.bundle import Bundle\n"
        "from cardwright.playtest.table.host import Host\n"
        "print(Host(Bundle.loads(open('effects.json', encoding='utf-8').read())).reply(sys.argv[1]))"
    )
    asked = request(bundle, want="file", answers=[0] * 6)
    command = [sys.executable, "-S", "-c", program, asked]
    alone = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert alone.strip() == Host(bundle).reply(asked) and "began turn 2" in alone


def test_a_reply_does_not_depend_on_what_is_kept():
    bundle = starter("idc").bundle()
    host, answers = Host(bundle), []
    for number in range(MOST_KEPT + 8):
        options = json.loads(host.reply(request(bundle, answers=answers)))["view"]["pending"]["options"]
        answers.append((len(options) - 1 - number % 2) % len(options))
        host.reply(request(bundle, answers=answers, replies=1))
    assert len(host.kept) == MOST_KEPT
    for given in (answers, answers[:-3], [*answers[:-3], 0], answers[:5]):
        assert host.reply(request(bundle, answers=given)) == Host(bundle).reply(
            request(bundle, answers=given)
        )
    assert json.loads(host.reply(request(bundle, answers=[*answers[:4], 999, 0])))["answered"] == 4


@pytest.mark.parametrize("game", GAMES)
def test_the_bots_last_move_is_a_step_apart_from_the_end_of_its_turn(game):
    bundle = starter(game).bundle()
    host, answers, replies, steps, events = Host(bundle), [], 0, [], []
    for _ in range(30):
        reply = json.loads(host.reply(request(bundle, answers=answers, replies=replies, since=len(events))))
        for view in (*reply["earlier"], reply["view"]):
            steps.append(view)
            events += view["events"]
        replies += 1
        if view["pending"]:
            verbs = [option["verb"] for option in view["pending"]["options"]]
            answers.append(verbs.index("end turn") if "end turn" in verbs else len(verbs) - 1)
            replies = 0
    whole = json.loads(Host(bundle).reply(request(bundle, answers=answers)))["view"]["events"]
    assert events == whole[: len(events)]
    done = [{event["kind"] for event in view["events"] if event["player"] == 1} for view in steps[1:]]
    assert any("play" in kinds for kinds in done) and not any({"play", "end turn"} <= kinds for kinds in done)


@pytest.mark.parametrize(
    "changes",
    [
        {"viewer": 1},
        {"viewer": None},
        {"want": "all"},
        {"seed": 1},
        {"seed": "9" * 99},
        {"bot": "os"},
        {"since": None},
        {"answers": [0] * 6000},
        {"answers": [[]]},
        {"decks": [{"cards": {"skull-gem": 10**9}}] * 2},
        {"decks": [{"cards": {"no-such-card": 1}}] * 2},
        {"decks": [1, 2]},
    ],
)
def test_a_wrong_request_gets_only_an_error(changes):
    bundle = starter("gow").bundle()
    assert json.loads(Host(bundle).reply(request(bundle, **changes))).keys() == {"error"}


def test_the_endpoint_answers_only_its_own_pages(served):
    here = f"127.0.0.1:{served.server_address[1]}"
    body = request(starter("gow").bundle(), decks=[{"cards": {"mana-leech": 9}}] * 2)

    def post(headers, content=body, path="/.cardwright/play"):
        connection = http.client.HTTPConnection(here, timeout=30)
        connection.request("POST", path, content, headers)
        with connection.getresponse() as response:
            return response.status, response.read()

    own = {"Origin": f"http://{here}"}
    assert json.loads(post(own)[1])["view"]["game"] == "gow"
    assert json.loads(post(own, b"\xff{")[1]).keys() == {"error"}
    for origin in ("http://elsewhere.invalid", "http://127.0.0.1:1", "null"):
        assert post({"Origin": origin}, "")[0] == 403
    assert post({}, "")[0] == post({"Origin": "http://a.invalid", "Host": "a.invalid"}, "")[0] == 403
    assert post({**own, "Content-Length": "999999999"}, "")[0] == 413
    assert post(own, "", "/index.html")[0] == 404
    draft = request(starter("gow").bundle(), decks=[{"cards": {"secret-prototype": 9}}] * 2)
    assert "has no card" in json.loads(post(own, draft)[1])["error"]


def test_a_published_table_holds_no_draft_and_no_note(tmp_path):
    write(tmp_path, {**GOW, "decks/hush-hush.txt": "Warden of Cogs\n4 Secret Prototype\n"})
    run("build", tmp_path, "--play", "--keep-going", "-o", tmp_path / "site", code=1)
    script = (tmp_path / "site/assets/play/payload.js").read_text(encoding="utf-8")
    archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(script.split('"')[1])))
    for text in (archive.read("effects.json"), (tmp_path / "site/play.html").read_bytes()):
        assert b"Clockwork Sentry" in text and not re.search(rb"(?i)prototype|private-|hush-hush", text)


def test_a_gallery_has_a_table_only_when_asked(gow_site):
    assert not list(gow_site.glob("**/play*"))
    assert not any("play.html" in page.read_text(encoding="utf-8") for page in gow_site.glob("**/*.html"))


def test_what_cannot_be_played_or_copied_is_refused(tmp_path):
    own, gow = write(tmp_path / "own", OWN_GAME), write(tmp_path / "gow", GOW)
    assert "no rules engine" in run("build", own, "--play", "-o", tmp_path / "site", code=2).output
    assert (
        "npm install pyodide@" in run("build", gow, "--runtime", own, "-o", tmp_path / "site", code=2).output
    )
    assert not (tmp_path / "site").exists()
