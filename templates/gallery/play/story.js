// @ts-check
// What has happened: the log, the latest of it between the two sides, the card that the bot has just used, and the end.
"use strict";
/* global SET, Dom, Board, Pieces, Sitting */
/* exported Story */

const Story = (() => {
  const { make, get } = Dom;
  /** A loop tells thousands of events. The downloaded match has them all. */
  const MOST_LINES = 1500;
  const ROUTINE = ["resource", "draw", "pool", "turn", "end turn", "note"];
  const log = get("events");
  /** @type {Told | undefined} */
  let last;
  /** @type {View | undefined} */
  let shown;

  function extend() {
    const { events } = Sitting;
    const from = last && events[last.number] === last ? last.number + 1 : 0;
    if (!from) log.replaceChildren();
    if (from === events.length) return;
    log.append(...events.slice(from).slice(-MOST_LINES).map(({ kind, text }) => make("p", { "data-kind": kind }, text)));
    while (log.childElementCount > MOST_LINES) log.firstChild?.remove();
    last = events.at(-1);
    log.scrollTop = log.scrollHeight;
  }

  /** @param {View} view */
  function outcome({ result, player, players }) {
    if (!result) return "";
    if (result.winner === null) return "Draw";
    const seat = player ?? result.winner;
    return (result.winner === seat ? "You won" : "You lost") + (Sitting.setup.bot ? "" : `, ${players[seat].name}`);
  }

  /** Of several events, the first that is no routine is what was done, and the rest followed from it. */
  function headline() {
    const deeds = Sitting.fresh.filter(({ kind }) => !ROUTINE.includes(kind));
    const [line, isLate] = [get("latest"), !deeds.length || Sitting.hurried];
    const told = (isLate ? (deeds.length ? deeds : Sitting.events).slice(-2) : deeds.slice(0, 2)).map(({ text }) => text);
    line.textContent = told.join(" ");
    // What is cut short must not be the latest news.
    if (isLate && line.scrollWidth > line.clientWidth) line.textContent = told.at(-1) ?? "";
  }

  function spotlight() {
    const used = Sitting.byBot && !Sitting.hurried ? Sitting.fresh.find(({ kind, cards }) => ["play", "use"].includes(kind) && cards.length) : undefined;
    const card = used && !SET.byId.get(used.cards[0])?.isPiece ? Pieces.face(used.cards[0], Board.thing(used.things[0])) : null;
    if (card) get("spotlight").replaceChildren(card);
    else if (!Sitting.byBot) get("spotlight").replaceChildren();
  }

  /** @param {View} view */
  function draw(view) {
    const { name } = view.players[view.active];
    const whose = !view.turn ? "Before the first turn" : `${name === "you" ? "Your" : `${name}'s`} turn`;
    get("moment").replaceChildren(make("b", {}, whose), view.turn ? make("span", {}, ` · turn ${view.turn}, ${view.phase} phase`) : "", ...view.notices.map(({ name: word, text }) => make("span", { class: "notice", title: SET.term(word)?.reminder ?? "" }, text)));
    const ending = Sitting.busy ? "" : outcome(view);
    if (get("outcome").textContent !== ending) get("outcome").textContent = ending;
    get("reason").textContent = ending && Dom.capital(view.result?.reason ?? "");
    get("ending").className = ending && "shown";
    extend();
    if (view === shown) return;
    shown = view;
    headline();
    spotlight();
  }

  return { draw, toEnd: () => void (log.scrollTop = log.scrollHeight) };
})();
