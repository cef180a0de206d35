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

  const index = cardIndex(data, unbuilt ? unbuilt.split(/(?=<li class="card")/).slice(1) : [...grid.children]);
  const { byKey, inOrder } = index;

  function tile(card) {
    if (typeof card.source === "string") card.source = element("template", { innerHTML: card.source }).content.firstElementChild;
    return card.source;
  }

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

  // A cost in symbols is held as its total, and then as its words.
  function inCell(field, card) {
    const values = card.values(field.key);
    const isTotal = field.kind === "number" && values.length === 2 && card.numbers(field.key).length === 1;
    return isTotal ? `${values[0]} (${values[1]})` : values.join(field.kind === "text" ? "\n" : ", ");
  }

  // The choices of a filter that stand for several values.
  const broadChoices = new Map();
  for (const select of filters.querySelectorAll("select[name^=by-]")) {
    const field = byKey.get(select.name.slice(3));
    const offer = (label, value, values, place) => {
      broadChoices.set(`${select.name}=${value}`, values);
      select.add(new Option(label, value), place);
    };
    const used = [...select.options].map((option) => option.value).filter(Boolean);
    if (field?.anyLabel) offer(field.anyLabel, "*", used, 1);
    if (field?.ranked) used.slice(1, -1).forEach((value, at) => offer(`${value} or better`, `>=${value}`, used.slice(at + 1)));
  }

  // On a phone the filters would fill the first screen, so they fold away.
  const narrow = matchMedia("(max-width: 36rem)");
  const unfold = element("button", { id: "unfold", type: "button" });
  let unfolded = false;
  unfold.setAttribute("aria-controls", filters.id);
  filters.before(unfold);
  function foldFilters() {
    unfold.hidden = !narrow.matches;
    filters.hidden = narrow.matches && !unfolded;
    unfold.setAttribute("aria-expanded", unfolded);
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
    const cells = columns.map((field) => element("td", { dir: "auto" }, inCell(field, card)));
    return element("tr", {}, name, ...cells);
  }

  let found = [];
  let shown = 0;
  // One report may hold several sightings, and only the last is still true.
  const nearEnd = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && showMore(), { rootMargin: "400px" });
  const items = () => [...(list.hidden ? grid : rows).children];
  const focusOn = (item) => item?.querySelector("a")?.focus({ preventScroll: true });

  function showMore(size = BATCH) {
    const batch = found.slice(shown, shown + size).map((card) => (list.hidden ? tile(card) : row(card)));
    shown += batch.length;
    (list.hidden ? grid : rows).append(...batch);
    // The button is about to move out of sight, or to go.
    if (document.activeElement === more) focusOn(batch[0]);
    more.hidden = shown === found.length;
    // Watching afresh asks again whether the end is near, as it still may be on a tall screen.
    nearEnd.disconnect();
    nearEnd.observe(more);
  }

  const counted = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

  // A deck's charts count copies, so a search within one deck says how many it found.
  function copiesFound({ terms = [] }) {
    const [term, another] = terms.filter(({ field, negated }) => field?.key === "deck" && !negated);
    const decks = term && !another ? term.field.values.filter((name) => valueKey(name) === valueKey(term.value)) : [];
    const deck = decks.includes(term?.value) ? term.value : decks[0];
    return deck ? ` (${counted(found.reduce((sum, card) => sum + (card.copies[deck] ?? 0), 0), "copy", "copies")} in the deck)` : "";
  }

  function find(wanted, chosen) {
    const allowed = chosen.map(([name, value]) => [name.slice(3), broadChoices.get(`${name}=${value}`) ?? [value]]);
    const test = compileQuery(box.value, index);
    const matching = inOrder(wanted.get("sort") ?? "").filter(test);
    found = matching.filter((card) => allowed.every(([key, values]) => card.values(key).some((one) => values.includes(one))));
    const all = counted(index.cards.length, "card");
    if (!wanted.has("q") && !chosen.length) return all;
    if (found.length) return [`${found.length.toLocaleString("en")} of ${all}${copiesFound(test)}`, ...(test.notes ?? [])].join(". ").replaceAll(".. ", ". ");
    if (!matching.length) return "No card matches.";
    return wanted.has("q") ? `The search finds ${counted(matching.length, "card")}, but none fits the filters.` : "No card fits all the filters at once.";
  }

  function update() {
    const wanted = state();
    const chosen = [...wanted].filter(([name]) => name.startsWith("by-"));
    try {
      count.textContent = find(wanted, chosen);
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      found = [];
      count.textContent = error.message;
    }
    clear.hidden = !wanted.has("q") && !chosen.length;
    unfold.textContent = chosen.length ? `Filters (${chosen.length}) and order` : "Filters and order";
    grid.hidden = wanted.get("view") === "list";
    list.hidden = !grid.hidden;
    grid.replaceChildren();
    rows.replaceChildren();
    shown = 0;
    showMore();
  }

  function remember(place, address) {
    try {
      history.replaceState(place, "", address);
    } catch {
      // Some browsers limit how often the address may change.
    }
  }

  // A browser can't return to a place among cards that aren't built yet, so the page keeps it.
  function keepPlace(event) {
    const all = items();
    const [first, opened] = [all.findIndex((item) => item.getBoundingClientRect().bottom > 0), all.findIndex((item) => item.contains(event?.target ?? null))];
    remember(scrollY > 0 && first >= 0 ? { shown, first, opened, top: all[first].getBoundingClientRect().top } : null);
  }

  function returnToPlace() {
    const place = history.state;
    if (!place?.shown) return;
    showMore(Math.max(0, place.shown - shown));
    const all = items();
    if (all[place.first]) scrollBy(0, all[place.first].getBoundingClientRect().top - place.top);
    focusOn(all[place.opened]);
  }

  function changed() {
    update();
    const query = state().toString();
    remember(null, query ? `?${query}` : location.pathname);
  }

  box.addEventListener("input", changed);
  filters.addEventListener("change", changed);
  search.addEventListener("submit", (event) => event.preventDefault());
  more.addEventListener("click", () => showMore());
  narrow.addEventListener("change", foldFilters);
  unfold.addEventListener("click", () => {
    unfolded = !unfolded;
    foldFilters();
  });
  clear.addEventListener("click", () => {
    box.value = "";
    for (const control of filters.querySelectorAll("[name^=by-]")) control[control.type === "checkbox" ? "checked" : "value"] = "";
    changed();
    box.focus();
  });
  addEventListener("popstate", () => {
    const before = state().toString();
    restore();
    if (state().toString() !== before) update();
  });
  foldFilters();
  restore();
  update();
  if (unbuilt) {
    let resting;
    history.scrollRestoration = "manual";
    addEventListener("scroll", () => (clearTimeout(resting), (resting = setTimeout(keepPlace, 150))), { passive: true });
    addEventListener("click", (event) => event.target.closest("a") && (clearTimeout(resting), keepPlace(event)));
    returnToPlace();
  }
})();
