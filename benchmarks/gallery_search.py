"""How long the gallery takes to answer a search of 5,000 cards, from the keystroke to the painted page.

The peer is the usual way to search a static page: match each card's text, and hide the others.
Needs Chromium on PATH.
"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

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

TIMED = """async ([query, ours]) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await new Promise((done) => setTimeout(done, 300));
  const start = performance.now();
  if (ours) {
    const box = document.querySelector("input[type=search]");
    box.value = query;
    box.dispatchEvent(new Event("input"));
  } else {
    const word = query.split(/[:=]/).pop();
    for (const card of document.querySelectorAll(".card")) {
      card.hidden = !card.textContent.toLowerCase().includes(word);
    }
  }
  await painted();
  return performance.now() - start;
}"""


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


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        write_project(folder)
        project = load_project(folder)
        start = time.process_time()
        files = gallery_files(project)
        print(f"gallery of {len(project.cards):,} cards: {time.process_time() - start:.1f} CPU seconds")
        write_folder(folder / "site", files)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        medians = {}
        for name in ("ours", "peer"):
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            if name == "peer":
                page.route("**/search.js", lambda route: route.abort())
            page.goto((folder / "site/index.html").as_uri(), timeout=300_000)
            rounds = [[page.evaluate(TIMED, [q, name == "ours"]) for q in QUERIES] for _ in range(ROUNDS)]
            medians[name] = [statistics.median(times) for times in zip(*rounds, strict=True)]
            page.close()
        print(f"{'median ms':42}{'ours':>6}{'peer':>7}")
        for query, ours, peer in zip(QUERIES, medians["ours"], medians["peer"], strict=True):
            print(f"{query or '(every card)':42}{ours:6.0f}{peer:7.0f}")
        print(f"ours takes {sum(medians['ours']) / sum(medians['peer']):.2f} of the peer's time")


if __name__ == "__main__":
    main()
