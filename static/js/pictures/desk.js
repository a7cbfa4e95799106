// The board takes pictures: from a phone's camera, chosen or dropped files, or the webcam.

import { follow, newLine, upload } from "./sending.js";
import { offerWebcam } from "./webcam.js";

const form = document.getElementById("send");
const list = document.getElementById("sent");
let unsent = 0;
let turn = Promise.resolve();

// One line tells of a whole pile. The board below lists what is waiting, and what was refused.
async function sendPile(files) {
  const write = newLine(list);
  const isOne = files.length === 1;
  const uploads = [];
  unsent += files.length;
  for (const [index, file] of files.entries()) {
    write({ text: isOne ? "Sending…" : `Sending file ${index + 1} of ${files.length}. Stay on this page.` });
    const sent = await upload(form, file);
    unsent -= 1;
    if (sent.refusal && !isOne) newLine(list)({ tone: "error", text: `${file.name}: ${sent.refusal}` });
    else uploads.push(sent);
  }
  tellOf(uploads, write);
}

async function tellOf(uploads, write) {
  const pages = [];
  for (const [index, sent] of uploads.entries()) {
    const where = uploads.length > 1 ? `File ${index + 1} of ${uploads.length}: ` : "";
    pages.push(...(await follow(sent, (text) => write({ text: where + text }))));
  }
  if (pages.length === 1) return write(pages[0]);
  const [refused, repeats] = ["error", "info"].map((tone) => pages.filter((page) => page.tone === tone).length);
  const read = pages.length - refused - repeats;
  const told = [`${read} of ${pages.length} pictures read.`];
  if (repeats) told.push(`${repeats} had been sent before.`);
  if (refused) told.push(`${refused} could not be read: the note below says why.`);
  write({ tone: refused || !read ? "warning" : "success", text: pages.length ? told.join(" ") : "Nothing was sent." });
}

function send(files) {
  if (!files.length) return;
  if (!unsent) list.textContent = "";
  turn = turn.then(() => sendPile(files));
}

function acceptDrops() {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  let left;
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    form.classList.add("is-dropping");
    clearTimeout(left);
    left = setTimeout(() => form.classList.remove("is-dropping"), 400);
  });
  document.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    form.classList.remove("is-dropping");
    send([...event.dataTransfer.files]);
    form.scrollIntoView({ block: "nearest" });
  });
}

if (form) {
  form.querySelector("#take").hidden = false;
  form.querySelector("#send-files").hidden = true;
  form.elements.pictures.classList.add("visually-hidden");
  form.addEventListener("change", ({ target }) => {
    send([...target.files]);
    target.value = ""; // so that the same file can be chosen again
  });
  window.addEventListener("beforeunload", (event) => {
    if (!unsent) return;
    event.preventDefault();
    event.returnValue = "Some pictures have not been sent yet.";
  });
  acceptDrops();
  offerWebcam(form, list);
}
