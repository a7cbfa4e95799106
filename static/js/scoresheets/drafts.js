// What was typed and not yet saved, kept in the browser until the server has it.

const SENT = "handfoot:sent";
const MONTH = 30 * 24 * 60 * 60 * 1000;
const NOT_TYPED = ["csrfmiddlewaretoken", "form_token", "table", "game"];

// A browser may refuse storage, or have none left. The sheet then works without drafts.
export function stored(use) {
  try {
    return use(localStorage, sessionStorage);
  } catch {
    return null;
  }
}

// The server redirects with this fragment once it has saved or discarded the form.
export const followsSave = location.hash === "#settled";

export function dropSettledDraft() {
  if (!followsSave) return;
  history.replaceState(null, "", location.pathname + location.search);
  stored((local, session) => {
    local.removeItem(session.getItem(SENT));
    session.removeItem(SENT);
    for (const key of Object.keys(local).filter((key) => key.startsWith("handfoot:draft:"))) {
      const { at: typedAt } = JSON.parse(local.getItem(key));
      if (typedAt < Date.now() - MONTH) local.removeItem(key);
    }
  });
}

const keyOf = (element) => `handfoot:draft:${element.dataset.draft}`;

export const hasDraft = (element) => Boolean(stored((local) => local.getItem(keyOf(element))));

// Names the draft that the next page drops, if the server accepts this form.
export function settleDraftOnSubmit(form) {
  form.addEventListener("submit", () => stored((_, session) => session.setItem(SENT, keyOf(form))));
}

export function keepDraft(form) {
  const key = keyOf(form);
  const inputs = [...form.querySelectorAll("input[name]")].filter(
    ({ name }) => !NOT_TYPED.includes(name) && !name.startsWith("counter-"),
  );
  const valueOf = (input) => (input.type === "checkbox" ? input.checked : input.value);
  const keep = () => {
    form.classList.add("is-changed");
    const values = Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)]));
    stored((local) => local.setItem(key, JSON.stringify({ at: Date.now(), values })));
  };
  const drop = () => stored((local) => local.removeItem(key));

  function restore() {
    const values = stored((local) => JSON.parse(local.getItem(key)))?.values ?? {};
    const differing = inputs.filter(
      (input) => input.name in values && values[input.name] !== valueOf(input),
    );
    // A draft that says what the page says was saved, though the reply never came.
    if (differing.every(({ name }) => name === "base" || name === "why")) return drop();
    // `base` comes back too, so a save made by someone else meanwhile is still a conflict.
    for (const input of differing) {
      input[input.type === "checkbox" ? "checked" : "value"] = values[input.name];
    }
    form.classList.add("is-changed");
    const note = form.querySelector("#restored");
    note.hidden = false;
    note.querySelector("button").addEventListener("click", () => {
      drop();
      location.replace(location.pathname + location.search);
    });
  }

  dropSettledDraft();
  const typedAlready = inputs.some(
    (input) => input.type === "text" && input.value !== input.defaultValue,
  );
  if ("unsaved" in form.dataset || typedAlready) keep();
  else restore();
  form.addEventListener("input", ({ target }) => inputs.includes(target) && keep());
  settleDraftOnSubmit(form);
}
