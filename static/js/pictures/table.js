// A table's phone sends a picture of its own sheet, which then fills in the rounds.

import { follow, newLine, upload } from "./sending.js";

const form = document.getElementById("send");
const list = document.getElementById("sent");

form.hidden = false;
form.addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  list.textContent = "";
  const write = newLine(list);
  write({ text: "Sending…" });
  const sent = await upload(form, file);
  target.value = "";
  const pages = await follow(sent, (text) => write({ text }));
  const read = pages.find((page) => page.go);
  write(read ?? pages[0]);
  if (read) location.assign(read.go);
});
