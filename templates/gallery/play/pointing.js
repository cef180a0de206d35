// @ts-check
// The mouse, a finger and the keys, on the board: picking a card, reading one, and moving between them.
"use strict";
/* global SET, Dom, Board, CloseUp, Picking, Sitting */

(() => {
  const board = Dom.get("board");
  const { spotted, spotOf } = Board;

  /** @param {HTMLElement} from @param {number} dx @param {number} dy */
  function travel(from, dx, dy) {
    const centre = (/** @type {Element} */ element) => ((box) => [box.x + box.width / 2, box.y + box.height / 2])(element.getBoundingClientRect());
    const [x, y] = centre(from);
    const ahead = spotted().filter((each) => !each.matches(":disabled")).map((element) => {
      const [toX, toY] = centre(element);
      const [along, across] = [(toX - x) * dx + (toY - y) * dy, Math.abs((toX - x) * dy + (toY - y) * dx)];
      return { element, along, cost: along + (dx ? 4 : 0.6) * across };
    });
    ahead.filter(({ along }) => along > 16).sort((a, b) => a.cost - b.cost)[0]?.element.focus();
  }

  /** @param {Event} event */
  function aimedAt({ target }) {
    const element = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-spot]"));
    return { element, thing: element ? Board.thing(spotOf(element)) : undefined };
  }

  // Holding a finger on a card reads it. Not every phone sends a context menu for that.
  let [holding, wasHeld] = [0, false];
  addEventListener("pointerdown", () => (wasHeld = false), true);
  // Lifting that finger is no click, on the card or on the close-up that now lies under it.
  addEventListener("click", (event) => wasHeld && event.detail && event.stopPropagation(), true);
  board.addEventListener("pointerdown", (event) => {
    const { thing } = aimedAt(event);
    if (event.pointerType !== "touch" || !thing) return;
    holding = setTimeout(() => {
      wasHeld = true;
      CloseUp.read(thing);
    }, 500);
  });
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => clearTimeout(holding));

  board.addEventListener("click", (event) => {
    const { element, thing } = aimedAt(event);
    CloseUp.lookAway();
    // With a mouse a card is read by pointing at it, so one click is enough to answer a question with it.
    const isRead = event.pointerType === "mouse" && Sitting.pending()?.kind === "thing";
    if (!element) return Picking.first() === null || Picking.hold(null);
    if (!Picking.point(spotOf(element), !element.closest(".fan") || isRead) && thing) CloseUp.read(thing);
    // After a key, which has no click count, the focus goes on to the next step.
    else if (!event.detail && Picking.first() !== null) /** @type {HTMLElement | null} */ (document.querySelector("#board .lit, #choices button"))?.focus();
  });
  board.addEventListener("contextmenu", (event) => {
    const { thing } = aimedAt(event);
    if (!thing) return;
    event.preventDefault();
    CloseUp.read(thing);
  });
  board.addEventListener("keydown", (event) => {
    const { element, thing } = aimedAt(event);
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!element || event.altKey || event.ctrlKey || event.metaKey) return;
    if (way) travel(element, way[0], way[1]);
    else if (event.key.toLowerCase() === "i" && thing) CloseUp.read(thing);
    else return;
    event.preventDefault();
  });

  /** @type {HTMLElement | null} */
  let regarded = null;
  let linger = 0;
  /** @param {Event} event */
  function regard(event) {
    const { element, thing } = aimedAt(event);
    if (element === regarded && event.type !== "focusin") return;
    regarded = element;
    clearTimeout(linger);
    CloseUp.lookAway();
    const isStill = () => element?.matches(":hover, :focus-visible") && !document.querySelector("dialog[open]");
    if (element && thing && !SET.byId.get(thing.card)?.isPiece) linger = setTimeout(() => isStill() && CloseUp.glanceAt(thing, element), board.matches(".aiming") ? 900 : 300);
  }
  document.addEventListener("pointermove", (event) => event.pointerType === "mouse" && regard(event));
  document.addEventListener("focusin", (event) => /** @type {Element} */ (event.target).matches(":focus-visible") && regard(event));
  board.addEventListener("pointerdown", () => clearTimeout(linger));
})();
