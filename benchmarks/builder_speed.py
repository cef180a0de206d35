"""The deck builder with 250 cards and with 5,000, in headless Chromium.

python benchmarks/builder_speed.py
"""

import shutil
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Page, sync_playwright

from cardwright import load_project
from cardwright.project.output import write_folder
from cardwright.publish.gallery import gallery_files

SIZES = (250, 5000)
ROUNDS = 5
FACTIONS = ["Neutral", "Gull", "Seal", "Crab", "Eel", "Ray"]
GAME = f"""\
fields:
  faction: {{values: {FACTIONS}, role: color}}
  cost: {{kind: number, role: cost}}
  points: {{kind: number}}
  deck_limit: {{kind: number}}
types: {{captain: {{}}, sailor: {{}}}}
zones: {{leader: {{types: [captain], drawn: false}}, deck: {{types: [sailor]}}}}
limits:
  size: {{leader: 1, deck: {{min: 45}}}}
  rules:
    - name: Influence
      where: {{faction: {{not: [Neutral, {{of: leader, field: faction}}]}}}}
      sum: points
      max: {{of: leader, field: points}}
    - {{name: Three factions, distinct: faction, max: 3}}
    - {{name: Printed limit, each: card, max: {{field: deck_limit}}}}
formats: {{cheap: {{where: {{cost: {{max: 4}}}}, banned: [Sailor 7]}}}}
"""
LIST = "Captain 0\n" + "".join(f"2x sailor {number}\n" for number in range(101, 125))

TYPE = """([id, text]) => {
  Object.assign(document.getElementById(id), { value: text }).dispatchEvent(new Event("input"));
}"""
PAINTED = "new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))"


def write_site(folder: Path, size: int) -> float:
    """The CPU seconds that the gallery took."""
    chance = Random(1)
    cards = [
        f"- {{name: {kind.title()} {number}, type: {kind}, faction: {chance.choice(FACTIONS)}, "
        f"cost: {chance.randint(0, 8)}, points: {15 if kind == 'captain' else chance.randint(0, 5)}, "
        f"deck_limit: {chance.randint(1, 3)}, abilities: [Draw {chance.randint(2, 9)} cards.]}}\n"
        for number in range(size)
        for kind in ["sailor" if number % 25 else "captain"]
    ]
    files = {"cardwright.yaml": "game: game.yaml", "game.yaml": GAME, "cards/set.yaml": "".join(cards)}
    write_folder(folder / "set", {name: text.encode() for name, text in files.items()})
    project, start = load_project(folder / "set"), time.process_time()
    pages = gallery_files(project)
    spent = time.process_time() - start
    write_folder(folder / "site", pages)
    return spent


def measure(page: Page, address: str) -> dict[str, float]:
    """The median milliseconds of the page's thread for each step, up to the next painted frame."""
    tools = page.context.new_cdp_session(page)
    page.goto(address)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    steps = {
        "paste a list of 25 lines": lambda: page.evaluate(TYPE, ["deck-list", LIST]),
        "hide what can't go in": lambda: page.evaluate("document.getElementById('only-fitting').click()"),
        "add a card, while hiding": lambda: page.evaluate("document.querySelector('.pick .more').click()"),
        "search": lambda: page.evaluate(TYPE, ["pool-search", "t:sailor cost<=3"]),
        "type a wrong name": lambda: page.evaluate(TYPE, ["deck-list", LIST + "2 Sialor"]),
    }
    times: dict[str, list[float]] = {name: [] for name in ("open the page", *steps)}
    for _ in range(ROUNDS):
        page.evaluate(TYPE, ["deck-list", ""])
        page.wait_for_timeout(400)
        # The count starts again with each document.
        page.reload()
        page.wait_for_timeout(1000)
        times["open the page"].append(cpu())
        for name, step in steps.items():
            before = cpu()
            step()
            page.evaluate(PAINTED)
            times[name].append(cpu() - before)
            page.wait_for_timeout(400)
    return {name: median(each) for name, each in times.items()}


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        results = []
        for size in SIZES:
            folder = Path(temporary, str(size))
            seconds, page = write_site(folder, size), folder / "site/builder.html"
            print(f"{size:,} cards: {seconds:.1f} CPU seconds, a page of {page.stat().st_size / 1e6:.1f} MB")
            results.append(measure(browser.new_page(viewport={"width": 1280, "height": 800}), page.as_uri()))
        small, large = results
        print(f"{'median CPU ms':28}{SIZES[0]:>7,}{SIZES[1]:>7,}{'ratio':>7}")
        for name in small:
            print(f"{name:28}{small[name]:7.0f}{large[name]:7.0f}{large[name] / small[name]:7.1f}")


if __name__ == "__main__":
    main()
