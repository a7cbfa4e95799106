// Judging from small grey copies of the webcam's frames when a new sheet is being held still.

const [WIDTH, HEIGHT] = [160, 90];
const CHANGED = 28; // grey levels, well above a webcam's noise
const MOVING = 0.012; // share of the pixels that changed since the last look
const DIFFERENT = 0.004; // the same since the last picture. Two sheets differ only in their ink.
const LEAST_PAPER = 0.15; // share of the pixels that are pale and colourless
const STILL_FOR = 600; // ms
const RETRIES = 2; // of an unchanged view that could not be read, as the focus may settle

const share = (values, test) => values.reduce((count, value, at) => count + test(value, at), 0) / values.length;
const changeBetween = (one, other) => share(one, (grey, at) => Math.abs(grey - other[at]) > CHANGED);

export class Stillness {
  constructor(video) {
    this.video = video;
    this.small = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT }).getContext("2d");
    this.small.imageSmoothingQuality = "high";
    this.last = this.taken = null;
    this.movedAt = this.retries = 0;
  }

  // One of: empty, moving, taken (this view has had its picture), ready.
  look() {
    this.small.drawImage(this.video, 0, 0, WIDTH, HEIGHT);
    const { data } = this.small.getImageData(0, 0, WIDTH, HEIGHT);
    const greys = Uint8Array.from({ length: WIDTH * HEIGHT }, (_, at) => data[4 * at + 1]);
    const paper = share(greys, (grey, at) => grey > 80 && Math.abs(data[4 * at] - data[4 * at + 2]) < 70);
    if (!this.last || changeBetween(greys, this.last) > MOVING) this.movedAt = Date.now();
    this.last = greys;
    if (this.taken && changeBetween(greys, this.taken) > DIFFERENT) {
      this.taken = null;
      this.retries = 0;
    }
    if (paper < LEAST_PAPER) return "empty";
    if (this.taken && !this.mayRetry) return "taken";
    return Date.now() < this.movedAt + STILL_FOR ? "moving" : "ready";
  }

  noteTaken() {
    this.taken = this.last;
    this.mayRetry = false;
  }

  noteAnswer(wasRead) {
    this.mayRetry = !wasRead && this.retries++ < RETRIES;
    this.movedAt = Date.now();
  }
}
