// @ts-check
// The engine under Pyodide. The worker is made from this function's text, so that a page on disk can have one.
"use strict";
/* exported pythonWorker */

function pythonWorker() {
  const ABOUT_BYTES = 12.2e6;
  const START = `
from pathlib import Path
from cardwright.effects.bundle import Bundle
from cardwright.playtest.table.host import Host
Host(Bundle.loads(Path("effects.json").read_text(encoding="utf-8"))).reply`;
  /** @type {(request: string) => string} */
  let reply;
  let fetched = 0;

  // Pyodide reports no progress, and waits for ever on a file that fails, so its downloads are watched here.
  const plainFetch = self.fetch;
  self.fetch = (...request) => {
    const answer = plainFetch(...request);
    answer.then(count).catch((error) => postMessage({ fault: `${request[0]}: ${error.message}` }));
    return answer;
  };

  /** @param {Response} response */
  async function count(response) {
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const reader = /** @type {ReadableStream} */ (response.clone().body).getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      fetched += part.value.length;
      postMessage({ progress: 0.8 * Math.min(1, fetched / ABOUT_BYTES) });
    }
  }

  /** @param {{pyodide: string, archive: string}} given */
  async function start({ pyodide, archive }) {
    const { loadPyodide } = await import(`${pyodide}pyodide.mjs`);
    const python = await loadPyodide({ indexURL: pyodide });
    postMessage({ progress: 0.9 });
    python.unpackArchive(Uint8Array.from(atob(archive), (letter) => letter.charCodeAt(0)), "zip");
    reply = python.runPython(START);
    return "null";
  }

  self.onmessage = async ({ data }) => {
    try {
      postMessage({ reply: typeof data === "string" ? reply(data) : await start(data) });
    } catch (error) {
      postMessage({ fault: String(error).trim().split("\n").at(-1) });
    }
  };
}
