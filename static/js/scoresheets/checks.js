// The server checks the sheet as it is typed. A reply only ever writes beside the boxes, never in
// them, so it cannot replace typing or move the focus.

const TOTALS_AFTER = 80; // ms without a key
const FINDINGS_AFTER = 1200; // longer, because half a number is nearly always wrong
const RETRY_AFTER = 2000;
const GIVE_UP_AFTER = 8000;

// Returns a function that checks at once, and resolves when the findings are on the page.
// On a sheet that `isFilledIn`, the blank boxes below the cursor are not still to come.
export function checkAsTyped(form, { isFilledIn = false } = {}) {
  let asked = 0;
  let typedAt = -Infinity;
  let checkTimer, findingsTimer;
  let saving = false;
  let cleared = false;
  let pressed = form.querySelector("#save");

  async function ask(cursor) {
    const query = new URLSearchParams({ cursor, page: form.elements.form_token.value.split(".")[0] });
    for (const [name, value] of new FormData(form)) {
      if (value && !/^(csrfmiddlewaretoken|form_token|why)$/.test(name)) query.set(name, value);
    }
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), GIVE_UP_AFTER);
    try {
      const response = await fetch(`${form.dataset.check}?${query}`, {
        redirect: "manual",
        signal: patience.signal,
      });
      if (response.type === "opaqueredirect") return { trouble: "signed-out" };
      if (response.ok) return await response.json();
      return { trouble: response.status >= 500 ? "offline" : "refused" };
    } catch {
      return { trouble: "offline" };
    } finally {
      clearTimeout(timer);
    }
  }

  // True if the server answered. A reply that a later question has overtaken is not shown.
  async function check(cursor = isFilledIn ? "" : (document.activeElement.name ?? "")) {
    clearTimeout(checkTimer);
    const mine = ++asked;
    const reply = await ask(cursor);
    if (reply.csrf) form.elements.csrfmiddlewaretoken.value = reply.csrf;
    if (mine === asked) show(reply);
    return !reply.trouble;
  }

  function checkSoon(delay) {
    asked += 1;
    clearTimeout(checkTimer);
    clearTimeout(findingsTimer);
    checkTimer = setTimeout(check, delay);
  }

  function show(reply) {
    for (const note of form.querySelectorAll("[data-trouble]")) {
      note.hidden = note.dataset.trouble !== reply.trouble;
    }
    form.classList.toggle("is-unanswered", Boolean(reply.trouble));
    if (reply.trouble) return checkSoon(RETRY_AFTER);
    for (const output of form.querySelectorAll("[data-output]")) {
      write(output, reply.outputs[output.dataset.output] ?? "");
    }
    for (const box of form.querySelectorAll(".box")) {
      box.parentElement.classList.toggle("is-long", box.value.length > 1);
      box.parentElement.classList.toggle("has-output", Boolean(reply.outputs[box.name]));
    }
    const isNew = ([name, level]) => form.elements[name]?.dataset.level !== level;
    const wait = Object.entries(reply.levels).some(isNew) ? typedAt + FINDINGS_AFTER - Date.now() : 0;
    clearTimeout(findingsTimer);
    if (wait > 0) findingsTimer = setTimeout(() => showFindings(form, reply), wait);
    else showFindings(form, reply);
  }

  form.addEventListener("input", ({ target }) => {
    if (target.type === "text") typedAt = Date.now();
    checkSoon(TOTALS_AFTER);
  });
  form.addEventListener("focusin", ({ target }) => {
    if (!target.matches(".box")) return;
    typedAt = -Infinity;
    checkSoon(TOTALS_AFTER);
  });

  // iOS 15 does not tell a submit event which button was pressed. Enter clicks a button too.
  form.addEventListener("click", ({ target }) => {
    if (target.type === "submit" && !saving) pressed = target;
  });

  // Asking first keeps the page, and all that is on it, when a save could not get through.
  form.addEventListener("submit", async (event) => {
    if (cleared) return;
    event.preventDefault();
    if (saving) return;
    saving = true;
    typedAt = -Infinity;
    write(form.querySelector("#verdict"), "Saving…");
    if (await check("")) {
      cleared = true;
      pressed.click();
      cleared = false;
    }
    saving = false;
  });
  // A quick typist is already on the next table's number, which must not land in the last box.
  form.addEventListener("beforeinput", (event) => saving && event.preventDefault());
  checkSoon(0);
  return () => {
    typedAt = -Infinity;
    return check("");
  };
}

function showFindings(form, reply) {
  for (const box of form.querySelectorAll(".box")) {
    const level = reply.levels[box.name];
    for (const marked of [box, box.parentElement]) {
      if (level) marked.dataset.level = level;
      else delete marked.dataset.level;
    }
    box.setAttribute("aria-invalid", Boolean(level) && level !== "unusual");
  }
  for (const slot of form.querySelectorAll("[data-notes]")) {
    slot.innerHTML = reply.notes[slot.id] ?? "";
  }
  const [verdict, warning] = ["#verdict", "#warning"].map((id) => form.querySelector(id));
  verdict.className = `note note-${reply.verdict.tone}`;
  write(verdict, reply.verdict.text);
  write(warning, reply.warning);
  warning.hidden = !reply.warning;
  form.classList.toggle("is-blocked", reply.blocked);
  form.dispatchEvent(new Event("findings-shown"));
}

// Writing the same words again would make a screen reader repeat them.
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
