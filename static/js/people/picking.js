// Offers stored people under each name box that has `data-people`. Ignoring them changes nothing.
// The list opens and closes only on a key or a choice, so nothing moves from under the pointer.
const PAUSE_MS = 150;
const FEWEST_LETTERS = 2;

function element(tag, properties, attributes = {}) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

for (const box of document.querySelectorAll("[data-people]")) {
  const chosen = box.form.elements[box.dataset.chosen];
  const note = element("div", { className: "offers-note" }, { role: "status" });
  const list = element("div", { className: "offers", id: `${box.id}_offers` }, { role: "listbox", "aria-label": "People you have entered before" });
  let people = [];
  let active = -1;
  let timer;
  box.parentElement.append(note, list);
  box.setAttribute("role", "combobox");
  box.setAttribute("aria-autocomplete", "list");
  box.setAttribute("aria-controls", list.id);

  function show(found, words = "") {
    people = found;
    note.textContent = words;
    list.textContent = "";
    for (const [index, person] of people.entries()) {
      const option = element("div", { id: `${list.id}_${index}` }, { role: "option" });
      option.append(element("strong", { textContent: person.name }), element("span", { className: "quiet", textContent: person.about }));
      option.addEventListener("click", () => choose(person));
      list.append(option);
    }
    list.hidden = !people.length;
    box.setAttribute("aria-expanded", String(!list.hidden));
    mark(-1);
  }

  function mark(index) {
    active = index;
    for (const [at, option] of [...list.children].entries()) option.setAttribute("aria-selected", String(at === index));
    if (index < 0) box.removeAttribute("aria-activedescendant");
    else box.setAttribute("aria-activedescendant", list.children[index].id);
    list.children[Math.max(index, 0)]?.scrollIntoView({ block: "nearest" });
  }

  function choose(person) {
    clearTimeout(timer);
    box.value = person.name;
    chosen.value = person.id;
    show([], `Chosen: ${person.about}`);
    box.focus();
  }

  async function offer() {
    const typed = box.value;
    let answer = { people: [] };
    if (typed.trim().length >= FEWEST_LETTERS) {
      try {
        answer = await (await fetch(`${box.dataset.people}?${new URLSearchParams({ search: typed })}`)).json();
      } catch {
        // The typed name serves without them.
      }
    }
    if (box.value !== typed || chosen.value || document.activeElement !== box) return;
    const invitation = answer.more ? "Played before? Choose, or type more letters." : "Played before? Choose them.";
    show(answer.people, answer.people.length ? invitation : "");
  }

  box.form.addEventListener("input", ({ target }) => {
    if (target !== box) {
      if (people.length && target.type === "text") show([]);
      return;
    }
    if (chosen.value) show([]);
    chosen.value = "";
    mark(-1);
    clearTimeout(timer);
    timer = setTimeout(offer, PAUSE_MS);
  });

  box.addEventListener("keydown", (event) => {
    if (!people.length || event.isComposing) return;
    if (event.key === "ArrowDown") mark(Math.min(active + 1, people.length - 1));
    else if (event.key === "ArrowUp") mark(Math.max(active - 1, -1));
    else if (event.key === "Escape") show([]);
    else if (event.key === "Enter" && active >= 0) choose(people[active]);
    else return;
    event.preventDefault();
  });

  show([], chosen.value ? "Chosen from your people." : "");
}
