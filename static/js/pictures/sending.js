// Sending one file, and following it until the worker has read every page.

const [FIRST_WAIT, LONGEST_WAIT] = [120, 1500]; // ms; a slow computer is asked less and less often
const TROUBLE = {
  413: "This file is too large. Send a smaller picture, or split the PDF.",
  403: "This page is out of date. Reload it, and send the picture again.",
  410: "This sheet is closed. Please ask at the desk.",
  signedOut: "Your sign-in has run out. Reload this page, and send the picture again.",
  other: "The scoring computer is not answering. Send the picture again when it is back.",
};
const STALLED = "Waiting for the reader to start. The picture is kept.";

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function ask(address, options = {}) {
  const headers = { Accept: "application/json" };
  try {
    const response = await fetch(address, { ...options, headers, redirect: "manual" });
    if (response.ok) return await response.json();
    if (response.type === "opaqueredirect") return { refusal: TROUBLE.signedOut };
    return { refusal: TROUBLE[response.status] ?? TROUBLE.other, mayPass: response.status >= 500 };
  } catch {
    return { refusal: TROUBLE.other, mayPass: true };
  }
}

// Resolves once the server has the file, to its refusal or the address of its progress.
export function upload(form, file, fields = {}) {
  // The server hangs up on a file that is far too large, which a browser reports as no answer.
  if (file.size > Number(form.dataset.mostBytes)) return { refusal: TROUBLE[413] };
  const body = new FormData();
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  body.set("pictures", file, file.name);
  return ask(form.action, { method: "POST", body });
}

// Resolves to what became of each page: { tone, text, link }.
export async function follow(sent, say) {
  if (sent.refusal) return [{ tone: "error", text: sent.refusal }];
  for (let wait = FIRST_WAIT; ; wait = Math.min(wait * 1.15, LONGEST_WAIT)) {
    const reply = await ask(sent.progress);
    if (reply.done) return reply.pages;
    if (reply.refusal && !reply.mayPass) return [{ tone: "error", text: reply.refusal }];
    if (reply.stalled || reply.refusal) say(STALLED);
    else say(reply.pages.length ? `Reading page ${reply.pages.length + 1}…` : "Reading…");
    await pause(wait);
  }
}

// A line at the top of the list of what was sent. Calling the result rewrites it.
export function newLine(list) {
  const line = document.createElement("p");
  list.prepend(line);
  return ({ tone = "info", text, link }) => {
    if (line.textContent === text) return;
    line.className = `note note-${tone}`;
    line.textContent = text;
    if (link) line.append(" ", Object.assign(document.createElement("a"), { href: link, textContent: "Open it" }));
  };
}
