// @ts-check
// What the page is told of the set. `publish/gallery/builder.py` and `rule_data.py` write it.
"use strict";
/* exported DATA */

/**
 * @typedef {object} Card
 * @property {number} at Its place among the cards, and in every column.
 * @property {string} id
 * @property {string} name
 * @property {string} type
 * @property {string} [listed] What a list calls it, if its name is another card's too.
 * @property {string[]} [aliases]
 * @property {string} art
 * @property {number} [cost]
 * @property {string[]} [colors]
 * @property {Record<string, string[]>} [pays] By a zone that pays for abilities: what the card gives or needs.
 * @property {boolean} [priced] It has an ability to pay for.
 *
 * @typedef {{all: boolean, but: number[]}} Choice Every number but these, or none but these.
 * @typedef {number | null | {of: string | null, column: number}} Bound
 *
 * @typedef {object} Test A `where` test that reads other cards. Cards that it can't tell apart are of one class.
 * @property {number} column The class of the card that is tested.
 * @property {[string, number][]} reads Each zone, and the column of its card's class. With no card that is -1.
 * @property {Record<string, Choice>} passes The classes that pass, by the classes that were read.
 *
 * @typedef {object} Rule
 * @property {string} code
 * @property {string} label
 * @property {[string, string]} noun For one of what it counts, and for several.
 * @property {Choice} cards
 * @property {string[]} zones With none, every zone.
 * @property {string | null} fills The zone whose cards it counts, if that is all it does.
 * @property {string[]} reads
 * @property {Test[]} tests
 * @property {"count" | "sum" | "distinct"} measure
 * @property {number | null} column Of each card's number for a sum, or its distinct values.
 * @property {boolean} each
 * @property {boolean} namesACard
 * @property {Bound} min
 * @property {Bound} max
 *
 * @typedef {object} Book The rules of one format, or of none.
 * @property {string | null} key
 * @property {string} label
 * @property {{names: number, strictness: number} | null} byName Columns: the lowest `strictness` of a name rules.
 * @property {Rule[]} rules
 *
 * @typedef {{types: string[], zone: string | null}} Heading
 * @typedef {{key: string, label: string, drawn: boolean}} Zone
 *
 * @typedef {object} BuilderData
 * @property {string} title
 * @property {Card[]} cards
 * @property {Zone[]} zones
 * @property {Record<string, {label: string, zones: string[]}>} types A type's first zone is its own.
 * @property {Record<string, Heading>} headings
 * @property {string | null} mainZone
 * @property {string | null} sideboard
 * @property {Record<string, string>} plainLetters
 * @property {Record<string, string | null>} tints Of each colour, in the game's order.
 * @property {number} hand
 * @property {string[]} tokens The names of the cards that no deck may hold.
 * @property {number} laterDraws
 * @property {any[][]} columns
 * @property {Book[]} books
 * @property {SearchData} search
 *
 * @typedef {{card: Card, count: number, zone: string}} Entry
 */

/** @type {BuilderData} */
const DATA = JSON.parse(document.getElementById("builder-data")?.textContent ?? "");
DATA.cards.forEach((card, at) => (card.at = at));
