"""How long a player waits at the table, in Chromium: under `serve`, and from `build --runtime` under Pyodide.

    .ci/pyodide && python benchmarks/table_speed.py [--matches 3]

The player follows the hint, and the bot's steps are not shown one by one. A wait lasts from a click on an
answer until the next choices are drawn. It is a reply if the log names the bot in between.
Processor time, of all the browser's processes and the server together, holds up better on a busy machine.
"""

import argparse
import shutil
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import mean, median

from cardwright.cli.main import cli
from playwright.sync_api import sync_playwright

from cardwright.model.games import BUILT_IN_GAMES
from cardwright.publish.live import LiveGallery

ROOT = Path(__file__).parent.parent
UNTIL = """const until = async (selector) => {
  while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 10));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
};"""
HINT = f"""async () => {{ {UNTIL}
  if (document.querySelector("#ending.shown")) return false;
  document.querySelector("#hint").click();
  await until("#choices .advised");
  return true;
}}"""
MOVE = f"""async () => {{ {UNTIL}
  const told = Sitting.events.length;
  document.querySelector("#choices .advised").click();
  await until("#choices button, #ending.shown");
  return Sitting.events.slice(told).some(({{ player }}) => player === 1);
}}"""


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def measure(browser, server, decks, asked):
    """Seconds by the clock and of processor time, until each first choice and each of the bot's replies."""
    threading.Thread(target=server.serve_forever, daemon=True).start()
    session = browser.new_browser_cdp_session()

    def now():
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return time.perf_counter(), time.process_time() + sum(each["cpuTime"] for each in processes)

    def since(start):
        return [after - before for after, before in zip(now(), start, strict=True)]

    page = browser.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
    page.add_init_script("localStorage.setItem('cardwright-pace', 0)")
    starts, replies = [], []
    for seed in range(asked.matches):
        you, bot = (decks[(seed + seat) % len(decks)] for seat in (0, 1))
        began = now()
        page.goto(f"http://127.0.0.1:{server.server_address[1]}/play.html?you={you}&bot={bot}&seed={seed}")
        page.locator("#choices button").first.wait_for(timeout=120_000)
        starts.append(since(began))
        while len(replies) < asked.replies * (seed + 1) and page.evaluate(HINT):
            began = now()
            if page.evaluate(MOVE):
                replies.append(since(began))
    page.close()
    server.shutdown()
    return starts, replies


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=3)
    parser.add_argument("--replies", type=int, default=100, help="the most to time in a match")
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
                starts, replies = measure(browser, server, decks, asked)
                for at, kind in enumerate(("clock", "processor")):
                    waits = [reply[at] for reply in replies]
                    print(
                        f"{game:5} {home:8} {kind:10} {len(waits)} replies: median {median(waits):.2f} s, "
                        f"slowest {max(waits):.2f} s, {mean(wait < 1 for wait in waits):.0%} within 1 s; "
                        f"start {median(start[at] for start in starts):.1f} s"
                    )
                medians.append(median(reply[1] for reply in replies))
            print(f"{game:5} Pyodide takes {medians[1] / medians[0]:.1f} times the processor time of serve")


if __name__ == "__main__":
    main()
