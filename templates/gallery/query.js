// The search language. `compileQuery(text, index)` gives a test for a card, with `notes` on how the text was read.
// If that would find nothing, it throws a QueryError that says why.
"use strict";

class QueryError extends Error {}

const PLAIN_LETTERS = {
  æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ß: "ss", ħ: "h", ı: "i", ŧ: "t", ŋ: "n", ĸ: "k", ŀ: "l", ĳ: "ij", ə: "e",
};

// Text as an English keyboard types it, without capitals, quotation marks, or differences between spaces or dashes.
function fold(text) {
  return text.normalize("NFD").toLowerCase().replace(/[\u0300-\u036f'‘’ʼ´`"“”]/g, "").replace(/[−‐‑–—]/g, "-")
    .replace(/[^\0-~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter).replace(/\s+/g, " ");
}

// A fixed value, which also matches with or without its spaces and hyphens.
function valueKey(text) {
  return fold(text).replace(/[\s_-]+/g, "");
}

// The candidate that a word is a slip for, if any is close. Two letters exchanged count as one slip.
function nearest(word, candidates) {
  let [best, fewest] = [undefined, word.length < 3 ? 0 : word.length < 8 ? 2 : 3];
  for (const other of candidates) {
    const isFar = Math.abs(other.length - word.length) >= fewest || ![...word.slice(0, 3)].some((letter) => other.includes(letter));
    if (isFar) continue;
    const rows = [Array.from({ length: other.length + 1 }, (_, j) => j)];
    for (let i = 1; i <= word.length; i++) {
      rows.push([i]);
      for (let j = 1; j <= other.length; j++) {
        const exchanged = i > 1 && j > 1 && word[i - 1] === other[j - 2] && word[i - 2] === other[j - 1];
        const replaced = exchanged ? rows[i - 2][j - 2] + 1 : rows[i - 1][j - 1] + (word[i - 1] !== other[j - 1]);
        rows[i][j] = Math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, replaced);
      }
    }
    if (rows.at(-1).at(-1) < fewest) [best, fewest] = [other, rows.at(-1).at(-1)];
  }
  return best;
}

const COMPARISONS = {
  ":": (a, b) => a === b,
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};
const OTHER_SIGNS = { "": ":", "==": "=", "=>": ">=", "≥": ">=", "=<": "<=", "≤": "<=", "<>": "!=", "≠": "!=" };
const SIGN = /\s*((?::\s*)?(?:[<>=!]=|=[<>]|<>|[<>=≤≥≠])|:)/.source;
const KEYS = [`([\\p{L}_]+ [\\p{L}_]+)${SIGN}`, `([\\p{L}_][\\p{L}\\p{N}_-]*)${SIGN}`].map((key) => new RegExp(`^${key}`, "u"));
// A quotation or a bracket may be left open, as it is while someone types.
const WORD = /^(?:["“”]((?:\\.|[^"“”])*)["“”]?|([^\s()]*))/;

// `k` is short for a kingdom, and for a keyword if what follows begins the name of one and of no kingdom.
function fieldFor(key, rest, index) {
  const [usual, keyword] = [index.field(key), index.field("kw")];
  if (!/^k$/i.test(key) || !keyword?.spellings) return usual;
  const [, quoted, bare] = WORD.exec(rest.trimStart());
  const typed = valueKey((quoted ?? bare).split(/[,|+]/)[0]);
  const fits = (field) => [...field.spellings.keys()].some((spelling) => spelling.startsWith(typed));
  return fits(keyword) && (!fits(usual) || (keyword.spellings.has(typed) && !usual.spellings.has(typed))) ? keyword : usual;
}

function tokenize(text, index) {
  const tokens = [];
  let rest = text;
  const take = (pattern) => {
    const found = pattern.exec(rest);
    if (found) rest = rest.slice(found[0].length);
    return found;
  };
  const word = () => {
    const [, quoted, bare] = take(WORD);
    return quoted?.replace(/\\(["“”\\])/g, "$1") ?? bare;
  };
  const wordFollows = () => /^\s+(?!(or|and)\s)[^\s()]/i.test(rest) && !index.field(KEYS[1].exec(rest.trimStart())?.[1] ?? "");

  // A list may have spaces after its commas, and a fixed value needs no quotation marks round its words.
  function values(field) {
    let value = word();
    while (field && field.kind !== "text") {
      const last = value.split(",").at(-1);
      const longer = valueKey(last + (/^\s+[^\s(),+-]+/.exec(rest)?.[0] ?? ""));
      const goesOn = !last || (longer !== valueKey(last) && [...field.spellings.keys()].some((key) => key.startsWith(longer)));
      if (/^[,+]/.test(rest)) value += take(/^./)[0] + word();
      else if (value && goesOn && wordFollows()) value += take(/^\s+/)[0] + word();
      else break;
    }
    return value;
  }

  while ((rest = rest.trimStart())) {
    const start = rest;
    const mark = take(/^([()]|-(?=[^\s)])|(or|and)(?![^\s()]))/i) ?? take(/^NOT\s(?=.)/);
    if (mark) {
      tokens.push(mark[0].toLowerCase().replace(/not\s/, "-"));
      continue;
    }
    const [, key, sign] = take(KEYS[index.field(KEYS[0].exec(rest)?.[1] ?? "") ? 0 : 1]) ?? [];
    const field = key && fieldFor(key, rest, index);
    if (field && wordFollows()) take(/^\s+/);
    const exact = take(/^!(?=\S)/);
    const value = values(field);
    const operator = sign?.replace(/^:\s*/, "");
    tokens.push({ whole: start.slice(0, start.length - rest.length), key, field, exact, value, operator: OTHER_SIGNS[operator] ?? operator });
  }
  return tokens;
}

function textTest(field, operator, value, index) {
  const wanted = fold(value);
  if (operator === ":") return (card) => card.folded(field.key).some((text) => text.includes(wanted));
  if (operator !== "=") throw new QueryError(`${field.label} is text, so it takes : or =, not ${operator}.`);
  // Two values may differ only in an accent, and a link to one must not find the other.
  const asWritten = (card) => card.values(field.key).includes(value);
  return index.cards.some(asWritten) ? asWritten : (card) => card.folded(field.key).includes(wanted);
}

function numberTest(field, operator, value, index) {
  const other = index.field(value);
  const some = (test) => (card) => card.numbers(field.key).some(test);
  const compare = COMPARISONS[operator];
  if (/^[-+]?\d+(\.\d+)?$/.test(value)) return some((a) => compare(a, Number(value)));
  if (operator === ":" || operator === "=") {
    const written = textTest(field, operator, value, index);
    if (index.cards.some(written)) return written;
    const [, low, high] = /^(\d+)(?:\+|(?:-|\.\.)(\d*))$/.exec(value) ?? [];
    if (low) return some((a) => a >= Number(low) && a <= Number(high || Infinity));
    if (/^\d+(,\s*\d*)+$/.test(value)) return some((a) => value.match(/\d+/g).map(Number).includes(a));
    if (/^(any|none)$/i.test(value)) return (card) => card.values(field.key).length > 0 === /any/i.test(value);
  }
  if (other?.kind === "number") return (card) => card.numbers(other.key).some((b) => some((a) => compare(a, b))(card));
  throw new QueryError(`Compare ${field.label} with a number, as in ${field.keywords[0]}${operator}3.`);
}

// The fixed values that a word stands for: itself, its synonym or its family; else all that it begins; else the nearest.
function meant(field, word, index, notes) {
  const key = valueKey(word);
  if (field.values.includes(word)) return [word];
  if (field.spellings.has(key)) return [field.spellings.get(key)];
  const singular = [key.replace(/s$/, ""), key.replace(/es$/, "")].find((form) => field.spellings.has(form));
  const found = [
    field.values.filter((name) => field.families?.[name] === key),
    field.values.filter((name) => (field.byWord ? valueKey(name).includes(key) : valueKey(name).startsWith(key))),
    singular ? [field.spellings.get(singular)] : [],
    field.values.filter((name) => fold(name).split(/[ -]/).some((_, at, words) => words.slice(at).join("").startsWith(key))),
  ].find((values) => values.length);
  if (found) return found;
  const near = field.spellings.get(nearest(key, field.spellings.keys()));
  const used = field.values.filter((name) => index.cards.some((card) => card.values(field.key).includes(name)));
  const choices = used.length ? ` The cards have ${used.slice(0, 12).join(", ")}${used.length > 12 ? " and more" : ""}.` : "";
  notes.add(near ? `“${word}” was read as ${near}.` : `${field.label} can't be “${word}”.${choices}`);
  return near ? [near] : [];
}

function choiceTest(field, operator, value, index, notes) {
  const held = (card) => card.values(field.key);
  const isValue = field.values.includes(value) || field.spellings.has(valueKey(value));
  if (!isValue) {
    if (field.several && /^\d+$/.test(value)) return (card) => COMPARISONS[operator](held(card).length, Number(value));
    if (/^(none|colou?rless)$/i.test(value)) return (card) => held(card).length === 0;
    if (/^(any|\*)$/i.test(value)) return (card) => held(card).length > 0;
    if (field.several && /^multi(colou?r(ed)?)?$/i.test(value)) return (card) => held(card).length > 1;
    if (field.ranked && /.\+$/.test(value)) return choiceTest(field, ">=", value.slice(0, -1), index, notes);
  }
  const words = isValue ? [value] : value.split(/\s*[,/+|]\s*/).filter(Boolean);
  const wanted = words.map((word) => meant(field, word, index, notes));
  // A card has one type, so a list of types can only mean any of them.
  const ofTypes = field.key === "kinds" && wanted.every((any) => any.every((one) => index.field("cardtype")?.values.includes(one)));
  const hasAny = (card) => held(card).some((one) => wanted.flat().includes(one));
  if ((!field.several || value.includes("|") || (ofTypes && words.length > 1)) && /^[:=]$/.test(operator)) return hasAny;
  if (!field.several) {
    const place = field.values.indexOf(wanted[0]?.[0]);
    return (card) => place >= 0 && held(card).some((one) => COMPARISONS[operator](field.values.indexOf(one), place));
  }
  const hasAll = (card) => wanted.every((any) => held(card).some((one) => any.includes(one)));
  const hasOnly = (card) => held(card).every((one) => wanted.some((any) => any.includes(one)));
  return {
    ":": hasAll,
    "=": (card) => hasAll(card) && hasOnly(card),
    ">=": hasAll,
    ">": (card) => hasAll(card) && !hasOnly(card),
    "<=": hasOnly,
    "<": (card) => hasOnly(card) && !hasAll(card),
  }[operator];
}

// A word with no key is looked for in names, and in the rest of the card if no name has it.
function wordTest({ exact, value }, index, notes, widely) {
  const inName = textTest(index.field("name"), exact ? "=" : ":", value, index);
  const status = index.field("inflicts");
  const wanted = fold(value);
  const isTerm = (field) => field?.spellings.has(valueKey(value)) && index.cards.some((card) => card.folded(field.key).includes(wanted));
  const printed = index.fields?.filter((field) => field.printed) ?? [index.field("text")];
  const term = !exact && value.length > 2 && [status, ...printed].find(isTerm);
  const advice = term ? ` Try ${term.keywords[0]}:${value.includes(" ") ? `"${value}"` : value} too.` : "";
  if (exact || (!widely && index.cards.some(inName))) {
    if (advice) notes.add(`“${value}” was looked for in names.${advice}`);
    return inName;
  }
  const allWords = (card) => ["name", ...printed.map((field) => field.key)].flatMap((key) => card.folded(key)).join("\n");
  const anywhere = (card) => (card.allWords ??= allWords(card)).includes(wanted);
  if (index.cards.some(anywhere)) notes.add(`“${value}” was looked for in the whole card.${advice}`);
  return anywhere;
}

function termTest(term, index, notes, widely) {
  const { whole, key, field, operator, value } = term;
  if (!key) return wordTest(term, index, notes, widely);
  if (!field) {
    const inName = textTest(index.field("name"), ":", whole, index);
    if (index.cards.some(inName)) return inName;
    const near = nearest(key.toLowerCase(), index.fields?.flatMap((each) => each.keywords) ?? []);
    throw new QueryError(`Cards can't be searched by “${key}”. ${near ? `Did you mean ${near}?` : "See How to search."}`);
  }
  if (!value) return () => true;
  const make = { number: numberTest, text: textTest, choice: choiceTest }[field.kind];
  const test = make(field, operator === "!=" ? "=" : operator, value, index, notes);
  if (operator !== "!=") return test;
  return (card) => !test(card) && (field.kind !== "number" || card.numbers(field.key).length > 0);
}

function parse(tokens, index, widely) {
  const [notes, terms] = [new Set(), []];
  let next = 0;

  function single(negated) {
    const token = tokens[next++];
    if (token === "(") {
      const inner = alternatives(negated);
      next++;
      return inner;
    }
    if (token === "-") {
      const test = single(!negated);
      return (card) => !test(card);
    }
    if (typeof token !== "object") return () => true;
    terms.push({ ...token, negated, test: termTest(token, index, notes, widely && !negated) });
    return terms.at(-1).test;
  }

  function alternatives(negated) {
    const options = [[]];
    while (next < tokens.length && tokens[next] !== ")") {
      if (tokens[next] === "or") options.push([]), next++;
      else options.at(-1).push(single(negated));
    }
    const filled = options.filter((tests) => tests.length);
    return (card) => !filled.length || filled.some((tests) => tests.every((test) => test(card)));
  }

  const test = alternatives(false);
  if (next < tokens.length) throw new QueryError("There is a ) with no ( before it.");
  return Object.assign(test, { notes: [...notes], terms });
}

function whyTermFails({ whole, key, field, exact, value }, index) {
  if (!key) {
    index.nameWords ??= new Set(index.cards.flatMap((card) => card.folded("name")).flatMap((name) => [name, ...name.split(" ")]));
    const near = nearest(fold(value), index.nameWords);
    return `${exact ? "No card is named" : "No card has the words"} “${value}”.${near ? ` Did you mean “${near}”?` : ""}`;
  }
  const numbers = field.kind === "number" ? index.cards.flatMap((card) => card.numbers(field.key)).sort((a, b) => a - b) : [];
  if (numbers.length) return `Nothing fits ${whole}: ${field.label} runs from ${numbers[0]} to ${numbers.at(-1)}.`;
  if (field.several && /[,/+]/.test(value)) return `No card has all of ${value}. For any of them, put | between them.`;
  return `Nothing in this set has ${whole}.`;
}

function whyNothing({ terms, notes }, index) {
  const counted = terms.map((term) => ({ ...term, count: index.cards.filter((card) => term.test(card) !== term.negated).length }));
  const failing = counted.find((term) => !term.count && !term.negated);
  if (failing && notes.some((note) => note.includes("can't be"))) return notes.join(" ");
  const each = counted.map((term) => `${term.negated ? "-" : ""}${term.whole} finds ${term.count}`).join(", ");
  return [...notes, failing ? whyTermFails(failing, index) : `No card fits every part at once. By itself, ${each}.`].join(" ");
}

function compileQuery(written, index) {
  const text = written.slice(0, 1000).trim();
  const findsAny = (test) => !index.cards.length || index.cards.some(test);
  // By itself, "or" is the start of a name, such as Oracle.
  const tokens = /^(or|and)$/i.test(text) ? [{ whole: text, value: text }] : tokenize(text, index);
  // A name may look like a search: "Type: Zero".
  const asName = textTest(index.field("name"), ":", text, index);
  if (/[:=<>()]/.test(text) && /\s/.test(text) && index.cards.some(asName)) return asName;
  const test = parse(tokens, index, false);
  if (findsAny(test)) return test;
  const wider = parse(tokens, index, true);
  if (findsAny(wider)) return wider;
  throw new QueryError(whyNothing(wider, index));
}
