// What every page does: light and dark, reminder text, and copying a list.
(() => {
  "use strict";
  const root = document.documentElement;
  root.classList.add("scripted");

  // A browser may refuse storage to a page that is opened from disk.
  function storedShade(shade) {
    try {
      if (shade) localStorage.setItem("cardwright-shade", shade);
      return localStorage.getItem("cardwright-shade");
    } catch {
      return null;
    }
  }
  if (storedShade()) root.dataset.shade = storedShade();

  function switchShade() {
    const dark = getComputedStyle(root).colorScheme === "dark";
    root.dataset.shade = dark ? "light" : "dark";
    storedShade(root.dataset.shade);
  }

  const tip = Object.assign(document.createElement("div"), { id: "reminder", role: "tooltip" });
  tip.style.cursor = "pointer";
  let explained = null;

  function hideReminder() {
    explained?.removeAttribute("aria-describedby");
    explained = null;
    tip.remove();
  }

  function showReminder(term) {
    if (term === explained) return;
    hideReminder();
    explained = term;
    // The title serves readers without scripts. Here it would show as a second tooltip.
    term.dataset.reminder ??= term.title;
    term.removeAttribute("title");
    const [name, ...text] = term.dataset.reminder.split(": ");
    tip.replaceChildren(Object.assign(document.createElement("b"), { textContent: name }), text.join(": "));
    term.setAttribute("aria-describedby", tip.id);
    tip.style.left = "0";
    document.body.append(tip);
    const word = term.getBoundingClientRect();
    const centred = word.left + (word.width - tip.offsetWidth) / 2;
    const left = Math.max(8, Math.min(centred, root.clientWidth - tip.offsetWidth - 8));
    const top = word.top > tip.offsetHeight + 12 ? word.top - tip.offsetHeight - 4 : word.bottom + 4;
    tip.style.left = `${left + scrollX}px`;
    tip.style.top = `${top + scrollY}px`;
  }

  function attend(event) {
    const term = event.target.closest?.(".term");
    if (term) showReminder(term);
    else if (!tip.contains(event.target)) hideReminder();
    return term;
  }

  async function copy(button) {
    const list = document.getElementById(button.dataset.copy);
    list.select();
    const copied = await navigator.clipboard?.writeText(list.value).then(() => true, () => false);
    button.textContent = copied || document.execCommand("copy") ? "Copied" : "Selected: copy it from here";
  }

  document.addEventListener("pointermove", (event) => event.pointerType === "touch" || attend(event));
  document.addEventListener("focusin", attend);
  // A finger can't move away as a mouse does, so any touch closes the reminder. Some browsers send no click for bare page.
  let touchClosed = null;
  document.addEventListener("pointerdown", (event) => {
    touchClosed = event.pointerType === "touch" ? explained : null;
    if (touchClosed && !tip.contains(event.target)) hideReminder();
  });
  document.addEventListener("click", (event) => {
    // A tap explains a term where it stands. Enter, which has no click count, goes to the glossary.
    const term = attend(event);
    const onlyCloses = touchClosed && (!term || term === touchClosed);
    if (event.detail > 0 && (term || (onlyCloses && event.target.closest(".opener")))) event.preventDefault();
    if (onlyCloses) hideReminder();
    touchClosed = null;
    if (event.target.closest("#shade")) switchShade();
    if (event.target.dataset.copy) copy(event.target);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") hideReminder();
    if (event.key === "/" && !event.target.closest("input, select, textarea")) {
      event.preventDefault();
      document.querySelector("input[type=search]")?.focus();
    }
  });
})();
