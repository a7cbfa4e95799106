// The laptop's webcam takes a picture by itself of each sheet that is held still before it.

import { stored } from "../scoresheets/drafts.js";
import { follow, newLine, pause, upload } from "./sending.js";
import { Stillness } from "./stillness.js";

const CHOSEN = "handfoot:webcam"; // which camera is on, so that it is again after checking a sheet
const LOOK_EVERY = 150; // ms
const TOLD_FOR = 2500; // ms for which an answer stays in view, whatever moves
const LINES_KEPT = 5;
const HINTS = { empty: "Hold up a sheet, with all four corners in view.", moving: "Hold it still…" };
const FAULTS = {
  NotAllowedError: "The browser may not use the camera. Allow it beside the address, then try again.",
  NotFoundError: "This computer has no camera. Plug one in, or use a phone.",
  other: "The camera would not start. Close any other program that uses it, then try again.",
};

export function offerWebcam(form, list) {
  const [button, panel, says, another] = ["use-webcam", "webcam", "webcam-says", "next-webcam"].map((id) =>
    document.getElementById(id),
  );
  const video = panel.querySelector("video");
  let stream, cameras, isWanted;

  function say(text, tone = "info") {
    if (says.textContent !== text) says.textContent = text;
    panel.dataset.tone = tone;
  }

  async function take(fields) {
    const frame = Object.assign(document.createElement("canvas"), { width: video.videoWidth, height: video.videoHeight });
    frame.getContext("2d").drawImage(video, 0, 0);
    const jpeg = await new Promise((resolve) => frame.toBlob(resolve, "image/jpeg", 0.95));
    say("Reading…");
    const [page] = await follow(await upload(form, new File([jpeg], "Webcam"), fields), say);
    const isNew = page.tone !== "error" && page.tone !== "info";
    say(page.tone === "error" ? page.text : `${page.text} Next sheet, please.`, page.tone);
    if (isNew) newLine(list)(page);
    list.children[LINES_KEPT]?.remove();
    return page.tone !== "error";
  }

  async function watch(mine) {
    const stillness = new Stillness(video);
    let toldAt = -Infinity;
    say(HINTS.empty);
    while (stream === mine) {
      const seen = video.readyState > 1 && stillness.look();
      if (seen === "ready" || (seen && isWanted)) {
        const fields = isWanted ? {} : { automatic: 1 };
        isWanted = false;
        stillness.noteTaken();
        stillness.noteAnswer(await take(fields));
        toldAt = Date.now();
      } else if (HINTS[seen] && Date.now() > toldAt + TOLD_FOR) say(HINTS[seen]);
      await pause(LOOK_EVERY);
    }
  }

  function show() {
    panel.hidden = !stream;
    button.textContent = stream ? "Turn the webcam off" : "Use the webcam";
    form.classList.toggle("is-watching", Boolean(stream));
  }

  function stop() {
    for (const track of stream?.getTracks() ?? []) track.stop();
    stream = null;
    stored((_, session) => session.removeItem(CHOSEN));
    show();
  }

  async function start(deviceId) {
    stop();
    button.disabled = true;
    try {
      stream = await navigator.mediaDevices.getUserMedia({ video: { deviceId, width: 2560, height: 1440 } });
    } catch (error) {
      return newLine(list)({ tone: "error", text: FAULTS[error.name] ?? FAULTS.other });
    } finally {
      button.disabled = false;
    }
    const [track] = stream.getVideoTracks();
    track.addEventListener("ended", stop);
    stored((_, session) => session.setItem(CHOSEN, track.getSettings().deviceId));
    // eslint-disable-next-line old/members -- the support that is partial covers a MediaStream
    video.srcObject = stream;
    show();
    watch(stream);
    cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
    another.hidden = cameras.length < 2;
  }

  // Browsers lend the camera only to this computer's own address, or over TLS.
  if (!navigator.mediaDevices?.getUserMedia) return;
  button.hidden = false;
  button.addEventListener("click", () => (stream ? stop() : start()));
  panel.querySelector("#take-now").addEventListener("click", () => (isWanted = true));
  another.addEventListener("click", () => {
    const now = cameras.findIndex(({ deviceId }) => deviceId === stream.getVideoTracks()[0].getSettings().deviceId);
    start(cameras[(now + 1) % cameras.length].deviceId);
  });
  const chosen = stored((_, session) => session.getItem(CHOSEN));
  if (chosen) start(chosen);
}
