// The list of cards: searching, filtering, sorting and the list view, all kept in the page's address.
(() => {
  "use strict";
  const data = JSON.parse(document.getElementById("search-index").textContent);
  const [search, filters, grid, list, count, clear, more] = ["search", "filters", "cards", "list", "count", "clear", "more"]
    .map((id) => document.getElementById(id));
  const box = search.elements.q;
  // A large set is shown a part at a time, which keeps a search quick however many cards it finds.
  const unbuilt = document.getElementById("every-card")?.textContent.replace(/<\/ul>\s*$/, "");
  const BATCH = unbuilt ? 12 : Infinity;

  class Card {
    constructor(record, source) {
      this.address = record.address;
      this.fields = new Map(Object.entries(record.fields));
      this.source = source;
      this.foldedFields = new Map();
    }
    get element() {
      if (typeof this.source === "string") {
        this.source = element("template", { innerHTML: this.source }).content.firstElementChild;
      }
      return this.source;
    }
    values(key) {
      return this.fields.get(key) ?? [];
    }
    numbers(key) {
      return this.values(key).map(Number).filter(Number.isFinite);
    }
    folded(key) {
      if (!this.foldedFields.has(key)) this.foldedFields.set(key, this.values(key).map(fold));
      return this.foldedFields.get(key);
    }
  }

  const byKeyword = new Map();
  const byKey = new Map(data.fields.map((field) => [field.key, field]));
  for (const field of data.fields) {
    const spellings = [...Object.entries(field.synonyms), ...field.values.map((value) => [value, value])];
    field.spellings = new Map(spellings.map(([form, value]) => [valueKey(form), value]));
    for (const word of field.keywords.map(valueKey)) if (!byKeyword.has(word)) byKeyword.set(word, field);
  }
  const sources = unbuilt ? unbuilt.split(/(?=<li class="card")/).slice(1) : [...grid.children];
  const index = {
    cards: data.cards.map((record, place) => new Card(record, sources[place])),
    field: (word) => byKeyword.get(valueKey(word)),
  };

  function state() {
    const pairs = [["q", box.value], ...new FormData(filters)];
    return new URLSearchParams(pairs.filter(([, value]) => value.trim()));
  }

  function restore() {
    const given = new URLSearchParams(location.search);
    box.value = given.get("q") ?? "";
    for (const control of filters.querySelectorAll("input, select")) {
      if (control.type === "checkbox") control.checked = given.getAll(control.name).includes(control.value);
      else control.value = given.get(control.name) ?? "";
      if (control.selectedIndex < 0) control.selectedIndex = 0;
    }
  }

  const orders = new Map();
  function inOrder(sort) {
    const field = byKey.get(sort.replace(/^-/, ""));
    if (!field) return index.cards;
    if (!orders.has(sort)) {
      const rank = {
        number: (card) => card.numbers(field.key)[0],
        text: (card) => card.folded(field.key)[0],
        choice: (card) => card.values(field.key).length ? field.values.indexOf(card.values(field.key)[0]) : undefined,
      }[field.kind];
      const direction = sort.startsWith("-") ? -1 : 1;
      // A card without the field goes last, in either direction.
      const compare = ([a], [b]) => (a === undefined) - (b === undefined) || direction * ((a > b) - (a < b));
      orders.set(sort, index.cards.map((card) => [rank(card), card]).sort(compare).map(([, card]) => card));
    }
    return orders.get(sort);
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  const columns = data.columns.map((key) => byKey.get(key));
  const rows = element("tbody");
  const headings = ["Name", ...columns.map((field) => field.label)].map((label) => element("th", { scope: "col" }, label));
  list.append(element("table", {}, element("thead", {}, element("tr", {}, ...headings)), rows));

  function row(card) {
    const name = element("th", { scope: "row" }, element("a", { href: card.address }, card.values("name")[0]));
    const cells = columns.map((field) => element("td", {}, card.values(field.key).join(field.kind === "text" ? "\n" : ", ")));
    return element("tr", {}, name, ...cells);
  }

  let found = [];
  let shown = 0;
  const nearEnd = new IntersectionObserver(([end]) => end.isIntersecting && showMore(), { rootMargin: "400px" });

  function showMore() {
    const batch = found.slice(shown, shown + BATCH);
    shown += batch.length;
    if (list.hidden) grid.append(...batch.map((card) => card.element));
    else rows.append(...batch.map(row));
    more.hidden = shown === found.length;
    // Watching afresh asks again whether the end is near, as it still may be on a tall screen.
    nearEnd.disconnect();
    nearEnd.observe(more);
  }

  function update() {
    const wanted = state();
    const chosen = [...wanted].filter(([name]) => name.startsWith("by-"));
    const passes = (card) => chosen.every(([name, value]) => card.values(name.slice(3)).includes(value));
    const narrowed = wanted.has("q") || chosen.length > 0;
    const all = `${index.cards.length.toLocaleString("en")} card${index.cards.length === 1 ? "" : "s"}`;
    try {
      found = inOrder(wanted.get("sort") ?? "").filter(passes).filter(compileQuery(box.value, index));
      count.textContent = !narrowed ? all : found.length ? `${found.length.toLocaleString("en")} of ${all}` : "No card matches.";
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      found = [];
      count.textContent = error.message;
    }
    clear.hidden = !narrowed;
    grid.hidden = wanted.get("view") === "list";
    list.hidden = !grid.hidden;
    grid.replaceChildren();
    rows.replaceChildren();
    shown = 0;
    showMore();
  }

  function changed() {
    update();
    const query = state().toString();
    try {
      history.replaceState(null, "", query ? `?${query}` : location.pathname);
    } catch {
      // Some browsers limit how often the address may change.
    }
  }

  box.addEventListener("input", changed);
  filters.addEventListener("change", changed);
  search.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", showMore);
  clear.addEventListener("click", () => {
    box.value = "";
    for (const control of filters.querySelectorAll("[name^=by-]")) control[control.type === "checkbox" ? "checked" : "value"] = "";
    changed();
    box.focus();
  });
  addEventListener("popstate", () => (restore(), update()));
  restore();
  update();
})();
