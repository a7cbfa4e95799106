// The number pad alone enters a sheet: down each round's column, as on the paper.

const columnOf = (box) => box.name.split("-", 2).join("-");

const sideOf = (box) => box.name.split("-")[1];
const roundOf = (box) => Number(box.name.split("-")[0].slice(1)) || 99; // the game's total is last

// At home each round is scored, and saved, as it ends.
export const isRoundByRound = (form) => "roundByRound" in form.dataset;

export const firstOfBlankRound = (boxes) =>
  boxes.find((box) => !boxes.some((other) => other.value && columnOf(other) === columnOf(box)));

export function isStruckOut(box) {
  const noShow = box.form.elements[`no_show-${sideOf(box)}`];
  return Boolean(noShow?.checked) && !box.value && box !== document.activeElement;
}

// The boxes to type in, by team from the left, then round, then line. A phone's own team is on the
// left, wherever it is seated.
export function boxesInOrder(form) {
  const boxes = [...form.querySelectorAll(".box")];
  const sides = [...new Set(boxes.map(sideOf))];
  const [bySide, byRound] = isRoundByRound(form) ? [1, 100] : [100, 1];
  const place = (box) => sides.indexOf(sideOf(box)) * bySide + roundOf(box) * byRound;
  const shown = boxes.filter((box) => box.offsetParent && !isStruckOut(box));
  return shown.sort((one, other) => place(one) - place(other));
}

export function enter(box) {
  box?.focus();
  box?.select();
  box?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function moveByKeys(form) {
  form.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const press = (id) => event.repeat || form.querySelector(`#${id}`).click();
    if (event.isComposing || event.altKey || event.defaultPrevented) return;
    if (key === "Enter" && target.dataset.presses) {
      event.preventDefault();
      // A reason may be for overruling. That takes a second Enter, on the button that says so.
      const overrule = target.name === "why" && form.querySelector(".overrule");
      if (overrule?.offsetParent) overrule.focus();
      else press(target.dataset.presses);
    }
    if (!target.matches(".box")) return;

    const boxes = boxesInOrder(form);
    const at = boxes.indexOf(target);
    const later = boxes.slice(at + 1);
    if (key === "Enter" && (event.ctrlKey || event.metaKey)) press("save");
    else if (event.ctrlKey || event.metaKey) return;
    else if (key === "*" || key === "ArrowUp" || (key === "Enter" && event.shiftKey)) enter(boxes[at - 1]);
    else if (key === "/") enter(later.find((box) => columnOf(box) !== columnOf(target)) ?? later[later.length - 1]);
    else if (key === "Enter" && !later.length) press("save");
    else if (key === "Enter" && isRoundByRound(form) && roundOf(later[0]) !== roundOf(target) && form.matches(".is-changed")) press("save");
    else if (key === "Enter" || key === "ArrowDown") enter(later[0]);
    else return;
    event.preventDefault();
  });
}
