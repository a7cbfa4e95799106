// The card pad. It only types into its box: the server reads the cards and does all the counting.
const WILD = ["2", "joker"];
const CARD_FORMS = ".card-counter, .referee";

const cardsOf = (line) => line.split(/\s+/).filter(Boolean);
const rankOf = (cards) => cards.find((card) => !WILD.includes(card))?.toUpperCase();

// Each action returns the box's new text. `size` is the size of a book, or 0 in a box with no melds.
const actions = {
  add(text, meld, size, card) {
    const otherRank = rankOf(meld) && rankOf([card]) && rankOf(meld) !== rankOf([card]);
    const startsLine = size && (meld.length >= size || otherRank);
    return meld.length ? text.trimEnd() + (startsLine ? "\n" : " ") + card : text + card;
  },
  fill(text, meld, size) {
    if (!meld.length) return text;
    const card = meld.find((each) => !WILD.includes(each)) ?? "2";
    return `${text.trimEnd()}${` ${card}`.repeat(Math.max(0, size - meld.length))}\n`;
  },
  next: (text, meld) => (meld.length ? `${text.trimEnd()}\n` : text),
  undo: (text) => text.trimEnd().replace(/ *\S+$/, ""),
};

// Until the count of the latest cards is back, an older one must not go into a scoresheet.
const changedSinceRequest = new WeakSet();
const disableFillButton = (form) => form.querySelector("[data-boxes]")?.setAttribute("disabled", "");

function changed(form) {
  changedSinceRequest.add(form);
  disableFillButton(form);
  form.dispatchEvent(new Event("cards-changed"));
}

// The cards are kept in the page's history entry, which survives a reload and Back, and which no
// other round or table shares. Inside phone entry, so is the choice of whose cards they are.
const controlsOf = (form) => [...(form.closest("details") ?? form).querySelectorAll("textarea, select, input")];
const isTick = (control) => ["checkbox", "radio"].includes(control.type);
const keep = (cards) => history.replaceState({ ...history.state, cards }, "");
const fitRows = (box) => (box.rows = Math.max(2, box.value.split("\n").length));

function remember(form) {
  keep(controlsOf(form).map((control) => (isTick(control) ? control.checked : control.value)));
}

function recall(form) {
  const [kept, controls] = [history.state?.cards, controlsOf(form)];
  if (kept?.length !== controls.length) return;
  controls.forEach((control, index) => (control[isTick(control) ? "checked" : "value"] = kept[index]));
  form.querySelectorAll("textarea").forEach(fitRows);
  form.closest("details")?.setAttribute("open", "");
  changed(form);
}

addEventListener("load", () => document.querySelectorAll(CARD_FORMS).forEach(recall));
document.addEventListener("htmx:beforeRequest", ({ target }) => {
  changedSinceRequest.delete(target);
  if (target.matches(CARD_FORMS)) remember(target);
});
document.addEventListener("htmx:afterSwap", ({ target }) => {
  const form = target.closest(CARD_FORMS);
  if (changedSinceRequest.has(form)) disableFillButton(form);
});

document.addEventListener("click", ({ target }) => {
  const key = target.closest("[data-card], [data-pad]");
  if (key) {
    const field = key.closest(".card-field");
    const box = field.querySelector("textarea");
    const meld = cardsOf(box.value.split(/[\n/;]/).pop());
    const size = Number(field.dataset.bookSize ?? 0);
    box.value = actions[key.dataset.pad ?? "add"](box.value, meld, size, key.dataset.card);
    fitRows(box);
    changed(key.closest(CARD_FORMS));
  }
  if (target.closest("[data-start-again]")) keep(null);
  const result = target.closest("[data-boxes]");
  if (result) {
    const detail = JSON.parse(result.dataset.boxes);
    result.dispatchEvent(new CustomEvent("cards-counted", { bubbles: true, detail }));
  }
});

// Handled in the capture phase, so that a scoresheet around the counter never takes it for its own typing.
for (const type of ["input", "change"]) {
  document.addEventListener(type, (event) => {
    const form = event.target.closest(CARD_FORMS);
    const beside = event.target.closest("details")?.querySelector(CARD_FORMS);
    if (!form && beside && history.state?.cards) remember(beside);
    if (!form) return;
    event.stopPropagation();
    if (type === "input") changed(form);
  }, true);
}

document.addEventListener("cards-reset", ({ target }) => {
  for (const box of target.querySelectorAll("textarea")) Object.assign(box, { value: "", rows: 2 });
  target.querySelector(".card-count").textContent = "";
  keep(null);
}, true);
