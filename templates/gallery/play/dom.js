// @ts-check
// Making and finding elements, and what the browser remembers.
"use strict";
/* global SET */
/* exported Dom */

const Dom = (() => {
  /** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Record<string, string>} attributes @param {...(Node | string | null)} children */
  function make(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children.filter((child) => child !== null));
    return made;
  }

  /** @param {string} id */
  function get(id) {
    const found = document.getElementById(id);
    if (!found) throw new TypeError(`play.html has no #${id}`);
    return found;
  }

  /** @param {string} text @param {() => void} act @param {Record<string, string>} attributes */
  function button(text, act, attributes = {}) {
    const made = make("button", { type: "button", ...attributes }, text);
    made.addEventListener("click", act);
    return made;
  }

  /** @param {string | null | undefined} name */
  function icon(name) {
    if (!name) return null;
    const holder = make("span");
    holder.innerHTML = `<svg viewBox="0 0 100 100" aria-hidden="true"><path d="${SET.icons[name]}"/></svg>`;
    return holder.firstChild;
  }

  /** A browser may refuse storage to a page from disk. @param {string} key @param {string} [value] */
  function stored(key, value) {
    try {
      if (value !== undefined) localStorage.setItem(key, value);
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (get(id));
  const capital = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);

  return { make, get, field, button, icon, stored, capital };
})();
