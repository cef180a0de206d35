"""How long a player waits at the table, in Chromium: under `serve`, and from `build --runtime` under Pyodide.

    .ci/pyodide && python benchmarks/table_speed.py [--matches 3]

The player follows the hint, and the bot's steps are not shown one by one. A wait lasts from a click on an
answer until the next choices are drawn. It is a reply if the log names the bot in between.
"""

import argparse
import shutil
import statistics
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from cardwright.cli.main import cli
from playwright.sync_api import sync_playwright

from cardwright.model.games import BUILT_IN_GAMES
from cardwright.publish.live import LiveGallery

ROOT = Path(__file__).parent.parent
PLAY_OUT = """async () => {
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 2));
    return document.querySelector(selector);
  };
  const waits = [];
  while (!document.querySelector("#outcome").textContent) {
    document.querySelector("#hint").click();
    const advised = await until("#choices .advised");
    const [told, start] = [Sitting.events.length, performance.now()];
    advised.click();
    await until("#choices button, #ending.shown");
    await new Promise(requestAnimationFrame);
    waits.push([performance.now() - start, Sitting.events.slice(told).some(({ player }) => player === 1)]);
  }
  return waits;
}"""


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def measure(browser, server, decks, matches):
    """The seconds until each match's first choice, the bot's replies, and the other waits."""
    threading.Thread(target=server.serve_forever, daemon=True).start()
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.add_init_script("localStorage.setItem('cardwright-pace', 0)")
    starts, waits = [], []
    for seed in range(matches):
        you, bot = (decks[(seed + seat) % len(decks)] for seat in (0, 1))
        began = time.perf_counter()
        page.goto(f"http://127.0.0.1:{server.server_address[1]}/play.html?you={you}&bot={bot}&seed={seed}")
        page.locator("#choices button").first.wait_for(timeout=120_000)
        starts.append(time.perf_counter() - began)
        waits += page.evaluate(PLAY_OUT)
    page.close()
    server.shutdown()
    return starts, *([ms / 1000 for ms, by_bot in waits if by_bot == wanted] for wanted in (True, False))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--runtime", default=ROOT / ".venv/pyodide/node_modules/pyodide")
    parser.add_argument("--browser", default=shutil.which("chromium"))
    asked = parser.parse_args()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as site:
        browser = playwright.chromium.launch(executable_path=asked.browser, args=["--disable-gpu"])
        for game in BUILT_IN_GAMES:
            root = ROOT / "cards" / game
            decks = sorted(path.stem for path in (root / "decks").iterdir())
            cli(["build", str(root), "--runtime", str(asked.runtime), "-o", site], standalone_mode=False)
            (local := LiveGallery(root, 0, False)).rebuild()
            published = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=site))
            medians = []
            for home, server in (("serve", local), ("Pyodide", published)):
                starts, replies, others = measure(browser, server, decks, asked.matches)
                medians.append(statistics.median(replies))
                in_time = sum(wait < 1 for wait in replies) / len(replies)
                print(
                    f"{game:5} {home:8} {len(replies)} replies: median {medians[-1]:.2f} s, "
                    f"slowest {max(replies):.2f} s, {in_time:.0%} within 1 s; "
                    f"other moves {statistics.median(others):.2f} s; start {statistics.median(starts):.1f} s"
                )
            print(f"{game:5} Pyodide's median is {medians[1] / medians[0]:.1f} times that of serve")


if __name__ == "__main__":
    main()
