// @ts-check
// The match in hand. Its setup and its answers are the one source, and the engine works out all else from them.
"use strict";
/* global Engine, Link */
/* exported Sitting */

const Sitting = (() => {
  /** @type {(() => void)[]} */
  const watchers = [];
  const changed = () => watchers.forEach((watcher) => watcher());
  /** Counts the requests to play on, so that one which is overtaken stops. */
  let errand = 0;
  let endPause = () => {};

  const state = {
    /** @type {Setup} */
    setup: { decks: [], seed: "", bot: null },
    /** @type {number[]} */
    answers: [],
    /** @type {View | null} */
    view: null,
    /** Whose eyes the table is for. Between two people's choices it is nobody's. @type {number | null} */
    viewer: 0,
    /** @type {Told[]} */
    events: [],
    /** Those that came with the latest view, if it followed on from the one before. @type {Told[]} */
    fresh: [],
    /** They are of a step that the bot took. */
    byBot: false,
    /** The view is not the last word: an answer is on its way, or the bot is choosing. */
    busy: false,
    hurried: false,
    /** How long each of the bot's steps is shown, in milliseconds. */
    pace: 0,
    hint: "",
    remark: "",
    fault: "",
  };

  /** @param {EngineRequest["want"]} want @param {number | null} replies @param {number} since */
  const ask = (want, replies = null, since = 0) => Engine.ask({ ...state.setup, want, answers: state.answers, replies, viewer: state.viewer, since });

  /** @param {Told[]} events @returns {Promise<void>} */
  function pause(events) {
    const length = state.hurried ? 0 : state.pace * Math.min(1.6, events.length && 0.6 + 0.2 * events.length);
    return new Promise((resolve) => {
      endPause = resolve;
      setTimeout(resolve, length);
    });
  }

  /** @param {EngineReply} reply @param {boolean} follows */
  function take({ view, answered, replies }, follows) {
    if (answered < state.answers.length) {
      if (!view.result) state.remark = `Only the first ${answered} of the link's ${state.answers.length} answers could be played.`;
      state.answers = state.answers.slice(0, answered);
      Link.show(Link.write(state.setup, state.answers));
    }
    state.byBot = replies > 0;
    Object.assign(state, { view, events: follows ? [...state.events, ...view.events] : view.events, fresh: follows ? view.events : [] });
  }

  /** Shows what the answers lead to. @param {boolean} follows They go on from what is on the table. */
  async function playOn(follows) {
    const mine = ++errand;
    Object.assign(state, { busy: true, hurried: !state.pace, hint: "", remark: "", fault: "", fresh: [] });
    Link.show(Link.write(state.setup, state.answers));
    changed();
    try {
      let reply = await ask("view", follows && !state.hurried ? 0 : null, follows ? state.events.length : 0);
      while (mine === errand) {
        for (const view of reply.earlier) {
          take({ ...reply, view }, follows);
          changed();
          await pause(view.events);
          if (mine !== errand) return;
        }
        const { waiting_for: chooser, events } = reply.view;
        if (!state.setup.bot && chooser !== null && state.viewer !== null && chooser !== state.viewer) {
          state.viewer = null;
          return playOn(false);
        }
        take(reply, follows);
        state.busy = Boolean(state.setup.bot) && chooser === 1;
        changed();
        if (!state.busy) return;
        // The bot thinks while its last step is on show.
        [reply] = await Promise.all([ask("view", state.hurried ? null : reply.replies + 1, state.events.length), pause(events)]);
      }
    } catch (error) {
      if (mine === errand) fail(error);
    }
  }

  /** @param {unknown} error */
  function fail(error) {
    state.fault = /** @type {Error} */ (error).message;
    changed();
  }

  /** @param {number} answer */
  function give(answer) {
    state.answers = [...state.answers, answer];
    playOn(true);
  }

  return Object.assign(state, {
    watch: (/** @type {() => void} */ watcher) => void watchers.push(watcher),
    retry: () => playOn(false),
    concede: () => give(Link.CONCEDE),
    /** The choice that can be answered now. */
    pending: () => (state.busy ? null : (state.view?.pending ?? null)),

    /** @param {Setup} setup @param {number[]} answers */
    open(setup, answers) {
      Object.assign(state, { setup, answers, view: null, events: [], viewer: setup.bot ? 0 : null });
      playOn(!answers.length);
    },

    close() {
      errand++;
      state.view = null;
    },

    /** @param {Answer} option */
    choose(option) {
      const place = state.busy ? -1 : (state.view?.pending?.options.indexOf(option) ?? -1);
      if (place >= 0) give(place);
    },

    undo() {
      state.answers = state.answers.slice(0, -1);
      playOn(false);
    },

    hurry() {
      state.hurried = true;
      endPause();
    },

    /** The person who must choose now has the screen. */
    takeOver() {
      state.viewer = state.view?.waiting_for ?? null;
      playOn(false);
    },

    /** @returns {Promise<void>} */
    async askHint() {
      const mine = errand;
      const reply = await ask("hint").catch(fail);
      if (!reply || mine !== errand) return;
      state.hint = reply.hint;
      changed();
    },

    /** The match so far, as `cardwright replay` reads it. */
    file: async () => (await ask("file").catch(fail))?.file,
  });
})();
