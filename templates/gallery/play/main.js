// @ts-check
// Which of the page's three screens is shown, and the buttons around the table.
"use strict";
/* global SET, Dom, Engine, Link, Sitting, Pieces, CloseUp, Picking, Board, Choices, Story, Lobby */

(() => {
  const { get, field, button } = Dom;
  const progress = /** @type {HTMLProgressElement} */ (get("wait-progress"));

  /** @param {"lobby" | "wait" | "table"} wanted */
  function screen(wanted) {
    for (const id of ["lobby", "wait", "table"]) get(id).hidden = id !== wanted;
    // Under `serve`, an open list of problems would cover the hand.
    if (wanted === "table" && !document.body.matches(".playing")) document.querySelector("#problems details")?.removeAttribute("open");
    document.body.classList.toggle("playing", wanted === "table");
  }

  /** With nothing to press, it is waiting. @param {string} heading @param {string} text @param {HTMLElement[]} actions */
  function tell(heading, text, ...actions) {
    screen("wait");
    get("wait-heading").textContent = heading;
    get("wait-text").textContent = text;
    get("wait-text").role = actions.length ? "alert" : null;
    get("wait-actions").replaceChildren(...actions);
    progress.hidden = actions.length > 0;
    progress.removeAttribute("value");
  }

  /** @param {Setup} setup @param {number[]} answers */
  function open(setup, answers) {
    Pieces.forget();
    get("outcome").textContent = "";
    get("choices").replaceChildren();
    get("versus").textContent = setup.decks.map(({ name }) => name).join(" against ");
    Sitting.open(setup, answers);
  }

  /** @param {Setup} setup */
  function start(setup) {
    Link.go(Link.write(setup, []));
    open(setup, []);
  }

  function leave() {
    const asked = { ...Link.read(), seed: "" };
    Sitting.close();
    Link.go(location.pathname);
    screen("lobby");
    Lobby.show(asked);
  }

  /** Does what the address says. */
  function follow() {
    const asked = Link.read();
    const [you, other] = asked.keys;
    Sitting.close();
    Link.show(location.href);
    screen("lobby");
    try {
      const decks = asked.keys.flatMap((key) => (key === null ? [] : [Link.deck(key)]));
      if (you === null || other === null) return Lobby.show(asked);
      const setup = { decks, seed: asked.seed || Link.newSeed(), bot: asked.opponent === "person" ? null : asked.opponent };
      if (!asked.answers.length || [null, Link.fingerprint(setup)].includes(asked.fingerprint)) return open(setup, asked.answers);
      const why = "Its cards, its rules, these decks or Cardwright itself are not as they were when this link was made, so the same answers may lead to another position.";
      tell("The set has changed", why, button("Start this deal again", () => start(setup), { class: "primary" }), button("Try the answers anyway", () => open(setup, asked.answers)));
    } catch (error) {
      Lobby.show(asked, /** @type {Error} */ (error).message + (asked.fingerprint ? " The set has changed since this link was made." : ""));
    }
  }

  async function download() {
    const text = await Sitting.file();
    if (!text) return;
    const link = Dom.make("a", { download: `match-${Sitting.setup.seed}.json`, href: URL.createObjectURL(new Blob([text], { type: "application/json" })) });
    link.click();
    setTimeout(URL.revokeObjectURL, 10_000, link.href);
  }

  async function share() {
    const address = Link.write(Sitting.setup, Sitting.answers);
    if (!(await navigator.clipboard?.writeText(address).then(() => true, () => false))) return CloseUp.offer(address);
    get("share").textContent = "Copied";
    setTimeout(() => (get("share").textContent = "Copy link"), 2000);
  }

  const rematch = button("Rematch", () => start({ ...Sitting.setup, seed: Link.newSeed() }), { class: "primary" });

  function draw() {
    const { view, fault, setup, answers } = Sitting;
    if (!view && fault) return tell("The match couldn't start", fault, button("Try again", Sitting.retry, { class: "primary" }), button("Choose other decks", leave));
    if (!view) return tell("Setting the table", SET.endpoint ? "" : "The first match downloads the Python runtime, about 13 MB. Your browser keeps it for the next.");
    screen("table");
    Board.draw(view);
    Board.light();
    Story.draw(view);
    Choices.draw(view, [rematch]);
    get("undo").hidden = get("pace").hidden = !setup.bot;
    field("undo").disabled = !answers.length;
    field("hint").disabled = !view.pending;
    field("concede").disabled = Boolean(view.result) || view.player === null;
  }

  /** On a phone, the log and the menu lie over the board, one at a time. @param {string | null} id */
  function unfold(id) {
    for (const each of ["show-log", "show-menu"]) get(each).ariaExpanded = String(each === id && get(each).ariaExpanded !== "true");
    Story.toEnd();
  }

  /** @type {Record<string, () => unknown>} */
  const commands = {
    undo: Sitting.undo, concede: Sitting.concede, save: download, share, leave,
    hint() {
      Picking.hold(null);
      if (Sitting.pending()) Sitting.askHint();
    },
  };
  for (const [id, command] of Object.entries(commands)) get(id).addEventListener("click", command);
  document.addEventListener("click", ({ target }) => {
    const inside = /** @type {Element} */ (target).closest("#show-log, #show-menu, #story, #share, #pace");
    if (!inside || inside.id.startsWith("show-")) unfold(inside?.id ?? null);
  });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || document.querySelector("dialog[open]")) return;
    CloseUp.lookAway();
    unfold(null);
    if (Picking.first() !== null) Picking.hold(null);
    else if (Sitting.busy) Sitting.hurry();
  });
  get("lobby").addEventListener("submit", (event) => {
    const setup = Lobby.chosen();
    event.preventDefault();
    if (setup) start(setup);
  });

  const pace = field("pace");
  pace.value = Dom.stored("cardwright-pace") ?? pace.value;
  pace.addEventListener("change", () => Dom.stored("cardwright-pace", String((Sitting.pace = Number(pace.value)))));
  Sitting.pace = Number(pace.value);

  // A link within the page, such as "Skip to the content", is no match.
  addEventListener("popstate", () => (/^#[\w-]+$/.test(location.hash) && Sitting.view ? Link.show(Link.write(Sitting.setup, Sitting.answers)) : follow()));
  Engine.watcher.progress = (done) => void (progress.value = done);
  Picking.changed = () => Sitting.view && draw();
  Sitting.watch(draw);
  follow();
})();
