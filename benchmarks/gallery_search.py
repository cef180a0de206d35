"""How long the gallery takes to answer a search of 5,000 cards, from the keystroke to the painted page.

The peer is about the lightest page that can be searched: a line of text for each card, no pictures, and a
script that hides the lines without the word. CPU time is that of the page's own thread, which a busy machine
disturbs less than it does the clock.
Needs Chromium on PATH.
"""

import shutil
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Page, sync_playwright

from cardwright.model.builtin import builtin_definition
from cardwright.project import load_project
from cardwright.project.output import write_folder
from cardwright.publish.gallery import gallery_files

CARDS = 5000
ROUNDS = 5
QUERIES = [
    "wolf",
    "e",
    "t:undead",
    "o:damage",
    "inflicts:burn",
    "attack>=3 (c:red or c:blue) -r:common",
    "zzz",
    "",
]

TIMED = """async (query) => {
  const start = performance.now();
  const box = document.querySelector("input[type=search]");
  box.value = query;
  box.dispatchEvent(new Event("input"));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""
PEER = """<!doctype html><meta charset="utf-8"><input type="search"><ul>%s</ul><script>
document.querySelector("input").addEventListener("input", ({ target }) => {
  const word = target.value.split(/[:=]/).pop();
  for (const line of document.querySelectorAll("li")) {
    line.hidden = !line.textContent.toLowerCase().includes(word);
  }
});
</script>"""


def write_project(folder: Path) -> None:
    chance, words = Random(1), builtin_definition("gow").vocabulary
    lines = []
    for number in range(CARDS):
        name = f"{chance.choice(['Wolf', 'Knight', 'Oracle', 'Golem', 'Asp'])} {number}"
        colors = ", ".join(color.name for color in chance.sample(words.colors, chance.randint(1, 2)))
        status = chance.choice(["Burn", "Poison", "Freeze", "Stun"])
        lines.append(
            f"- {{name: {name}, type: troop, rarity: {chance.choice(['common', 'rare', 'epic'])}, "
            f"colors: [{colors}], tags: [{chance.choice(words.tags).name}], "
            f"attack: {chance.randint(0, 6)}, life: {chance.randint(1, 12)}, abilities: ["
            f'"-{chance.randint(1, 6)}: Deal {chance.randint(1, 6)} damage to an enemy and {status} it.", '
            f'"={chance.randint(1, 4)} PASSIVE: Gain {chance.randint(1, 3)} Armor."]}}\n'
        )
    (folder / "cards").mkdir()
    (folder / "cards/set.yaml").write_text("".join(lines), encoding="utf-8")
    (folder / "cardwright.yaml").write_text("game: gow\n", encoding="utf-8")


def measure(page: Page) -> dict[str, tuple[float, float]]:
    """The median milliseconds of each search, by the clock and of CPU."""
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    times: dict[str, list[tuple[float, float]]] = {query: [] for query in QUERIES}
    for query in QUERIES * ROUNDS:
        page.wait_for_timeout(400)
        before = cpu()
        times[query].append((page.evaluate(TIMED, query), cpu() - before))
    return {q: (median(t for t, _ in pairs), median(t for _, t in pairs)) for q, pairs in times.items()}


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        write_project(folder)
        project = load_project(folder)
        start = time.process_time()
        files = gallery_files(project)
        print(f"gallery of {len(project.cards):,} cards: {time.process_time() - start:.1f} CPU seconds")
        lines = (f"<li>{c.card.name}: {' '.join(a.text for a in c.abilities)}" for c in project.cards)
        write_folder(folder / "site", {**files, "peer.html": (PEER % "".join(lines)).encode()})
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        results = []
        for name in ("index.html", "peer.html"):
            page.goto((folder / "site" / name).as_uri())
            results.append(measure(page))
        ours, peer = results
        print(f"{'median ms':42}{'clock':>7}{'CPU':>7}{'peer CPU':>10}")
        for query in QUERIES:
            clock, cpu = ours[query]
            print(f"{query or '(every card)':42}{clock:7.0f}{cpu:7.0f}{peer[query][1]:10.0f}")
        ratio = sum(cpu for _, cpu in ours.values()) / sum(cpu for _, cpu in peer.values())
        print(f"ours takes {ratio:.2f} of the peer's CPU time")


if __name__ == "__main__":
    main()
