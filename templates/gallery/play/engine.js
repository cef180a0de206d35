// @ts-check
// The engine's two homes, `cardwright serve` and a web worker. Both hand a request to `playtest/table/host.py`.
"use strict";
/* global SET, Dom, pythonWorker */
/* exported Engine */

/**
 * @typedef {object} EngineRequest
 * @property {"view" | "hint" | "file"} want
 * @property {PlayedDeck[]} decks
 * @property {string} seed
 * @property {string | null} bot
 * @property {number[]} answers The people's: each an option's place in its list, or -1 to concede.
 * @property {number | null} replies How many of its own the bot is to give after those; with null, all.
 * @property {number | null} viewer
 * @property {number} since The first event that is wanted.
 *
 * @typedef {{view: View, earlier: View[], answered: number, replies: number, hint: string, file: string, error?: string}} EngineReply
 * The `earlier` views are steps on the way to `view`, and each has its own events.
 */

const Engine = (() => {
  const PATIENCE = 90_000;
  const watcher = { progress: (/** @type {number} */ share) => void share };

  /** @param {string} body */
  async function askServer(body) {
    const request = { method: "POST", body, headers: { "Content-Type": "application/json" } };
    const answer = await fetch(SET.endpoint ?? "", request).catch(() => null);
    if (!answer) throw new Error("The engine didn't answer. Is “cardwright serve” still running?");
    if (!answer.ok) throw new Error(await answer.text());
    return answer.text();
  }

  /** @returns {Promise<string | undefined>} */
  function archive() {
    const script = Dom.make("script", { src: SET.payload });
    document.head.append(script);
    return new Promise((resolve, reject) => {
      script.onload = () => resolve(script.dataset.archive);
      script.onerror = () => reject(new Error(`${script.src} is missing`));
    });
  }

  async function startWorker() {
    const source = `(${pythonWorker})()`;
    // A page on disk may start a module worker only from a data address, and one of those can't read a site's files.
    const address = location.protocol === "file:" ? `data:text/javascript,${encodeURIComponent(source)}` : URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(address, { type: "module" });
    /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void}[]} */
    const waiting = [];
    /** @param {unknown} message @returns {Promise<string>} */
    const send = (message) => new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage(message);
    });
    const fail = (/** @type {string} */ why) => waiting.shift()?.reject(new Error(why));
    let stall = 0;
    const wait = () => {
      clearTimeout(stall);
      stall = setTimeout(fail, PATIENCE, "the download stalled");
    };
    worker.onerror = (event) => fail(event.message ?? "this browser can't start the worker");
    worker.onmessage = ({ data }) => {
      if (data.fault) fail(data.fault);
      else if (data.reply) waiting.shift()?.resolve(data.reply);
      else if (stall) {
        watcher.progress(data.progress);
        // Once it has all come, a slow computer may take as long as it needs.
        if (data.progress < 0.9) wait();
        else clearTimeout(stall);
      }
    };
    const pyodide = new URL(SET.pyodide ?? "", location.href);
    try {
      wait();
      await send({ pyodide: pyodide.href, archive: await archive() });
      return send;
    } catch (error) {
      worker.terminate();
      const advice = pyodide.protocol === "file:" ? "This site has its own copy, which a page that is opened from disk can't read: put the site on a web server." : `It comes from ${pyodide.host}. Check your connection and any content blocker, and try again.`;
      throw new Error(`Pyodide, the Python runtime that plays the match, could not be loaded. ${advice} (${/** @type {Error} */ (error).message})`);
    } finally {
      clearTimeout(stall);
      stall = 0;
    }
  }

  /** @type {ReturnType<typeof startWorker> | null} */
  let started = null;

  /** @param {string} body */
  async function askWorker(body) {
    started ??= startWorker().catch((error) => {
      started = null;
      throw error;
    });
    return (await started)(body);
  }

  /** @param {EngineRequest} request @returns {Promise<EngineReply>} */
  async function ask(request) {
    const reply = JSON.parse(await (SET.endpoint ? askServer : askWorker)(JSON.stringify(request)));
    if (reply.error) throw new Error(`This match can't be played: ${reply.error}.`);
    return reply;
  }

  return { ask, watcher };
})();
