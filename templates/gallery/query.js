// The search language. `compileQuery(text, index)` gives a test for a card, or throws a QueryError.
"use strict";

class QueryError extends Error {}

// Text without capitals, accents, apostrophes, or differences between kinds of space and dash.
function fold(text) {
  return text.normalize("NFD").replace(/[\u0300-\u036f'‘’`]/g, "").toLowerCase().replace(/[−–—]/g, "-").replace(/\s+/g, " ");
}

// A fixed value, which also matches with or without its spaces and hyphens.
function valueKey(text) {
  return fold(text).replace(/[\s_-]+/g, "");
}

const COMPARISONS = {
  ":": (a, b) => a === b,
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

function tokenize(text) {
  // A quotation or a bracket may be left open, as it is while someone types.
  const token = /[()]|-(?=[^\s)])|(?:([\p{L}_][\p{L}\p{N}_-]*)(<=|>=|!=|[:=<>]))?(!?)(?:["“”]([^"“”]*)["“”]?|([^\s()]*))/gu;
  return [...text.matchAll(token)]
    .filter(([whole]) => whole)
    .map(([whole, key, operator, exact, quoted, bare]) =>
      /^([()-]|or|and)$/i.test(whole) ? whole.toLowerCase() : { whole, key, operator, exact, value: quoted ?? bare });
}

function textTest(field, operator, value) {
  const wanted = fold(value);
  if (operator === ":") return (card) => card.folded(field.key).some((text) => text.includes(wanted));
  if (operator === "=") return (card) => card.folded(field.key).includes(wanted);
  throw new QueryError(`${field.label} is text, so it takes : or =, not ${operator}.`);
}

function numberTest(field, operator, value, index) {
  const other = index.field(value);
  const compare = COMPARISONS[operator];
  if (other?.kind === "number") {
    return (card) => card.numbers(field.key).some((a) => card.numbers(other.key).some((b) => compare(a, b)));
  }
  if (/^-?\d+(\.\d+)?$/.test(value)) return (card) => card.numbers(field.key).some((a) => compare(a, Number(value)));
  if (operator === ":" || operator === "=") return textTest(field, operator, value);
  throw new QueryError(`Compare ${field.label} with a number, as in ${field.key}${operator}3.`);
}

// The fixed values that a word stands for: itself or its synonym if there is one, else all that it begins.
function meant(field, word, exactly) {
  const key = valueKey(word);
  if (field.spellings.has(key)) return [field.spellings.get(key)];
  const begins = (name) => valueKey(name).startsWith(key) || fold(name).split(" ").some((part) => field.byWord && part.startsWith(key));
  const found = exactly ? [] : field.values.filter(begins);
  return found.length || !field.spellings.has(key.replace(/s$/, "")) ? found : meant(field, key.slice(0, -1), true);
}

function choiceTest(field, operator, value) {
  const held = (card) => card.values(field.key);
  if (field.several && /^\d+$/.test(value)) return (card) => COMPARISONS[operator](held(card).length, Number(value));
  if (!field.spellings.has(valueKey(value))) {
    if (/^(none|colou?rless)$/i.test(value)) return (card) => held(card).length === 0;
    if (field.several && /^multi(colou?r(ed)?)?$/i.test(value)) return (card) => held(card).length > 1;
  }
  const words = field.several ? value.split(/[,/+]/).filter(Boolean) : [value];
  const wanted = words.map((word) => meant(field, word, false));
  const hasAll = (card) => wanted.every((any) => held(card).some((one) => any.includes(one)));
  if (operator === ":") return hasAll;
  if (!field.several) {
    const place = field.values.indexOf(wanted[0][0]);
    return (card) => place >= 0 && held(card).some((one) => COMPARISONS[operator](field.values.indexOf(one), place));
  }
  const hasOnly = (card) => held(card).every((one) => wanted.some((any) => any.includes(one)));
  return {
    "=": (card) => hasAll(card) && hasOnly(card),
    ">=": hasAll,
    ">": (card) => hasAll(card) && !hasOnly(card),
    "<=": hasOnly,
    "<": (card) => hasOnly(card) && !hasAll(card),
  }[operator];
}

function termTest({ whole, key, operator, exact, value }, index) {
  const name = index.field("name");
  if (!key) return textTest(name, exact ? "=" : ":", value);
  const field = index.field(key);
  if (!field) {
    const inName = textTest(name, ":", whole);
    if (index.cards.some(inName)) return inName;
    throw new QueryError(`Cards can't be searched by “${key}”.`);
  }
  if (!value) return () => true;
  if (field.kind === "number") return numberTest(field, operator, value, index);
  const test = (field.kind === "text" ? textTest : choiceTest)(field, operator === "!=" ? "=" : operator, value);
  return operator === "!=" ? (card) => !test(card) : test;
}

function compileQuery(text, index) {
  const tokens = tokenize(text.slice(0, 1000));
  let next = 0;

  function single() {
    const token = tokens[next++];
    if (token === "(") {
      const inner = alternatives();
      next++;
      return inner;
    }
    if (token !== "-") return typeof token === "object" ? termTest(token, index) : () => true;
    const negated = single();
    return (card) => !negated(card);
  }

  function alternatives() {
    const options = [[]];
    while (next < tokens.length && tokens[next] !== ")") {
      if (tokens[next] === "or" && tokens.length > 1) {
        next++;
        options.push([]);
      } else if (tokens.length === 1 && /^(or|and)$/.test(tokens[0])) {
        // By itself it is the start of a name, such as Oracle.
        options[0].push(termTest({ value: tokens[next++] }, index));
      } else {
        options.at(-1).push(single());
      }
    }
    const filled = options.filter((tests) => tests.length);
    return (card) => !filled.length || filled.some((tests) => tests.every((test) => test(card)));
  }

  const test = alternatives();
  if (next < tokens.length) throw new QueryError("There is a ) with no ( before it.");
  return test;
}
