// The number pad alone enters a sheet: down each round's column, as on the paper.

const columnOf = (box) => box.name.split("-", 2).join("-");

function place(box) {
  const [when, side] = box.name.split("-");
  return Number(side.slice(1)) * 100 + (Number(when.slice(1)) || 99); // the game's total is last
}

function isStruckOut(box) {
  const noShow = box.form.elements[`no_show-${box.name.split("-")[1]}`];
  return noShow?.checked && !box.value && box !== document.activeElement;
}

// The boxes to type in, by team, then round, then line.
export function boxesInOrder(form) {
  const shown = [...form.querySelectorAll(".box")].filter((box) => box.offsetParent && !isStruckOut(box));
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
    const press = (id) => event.repeat || form.requestSubmit(form.querySelector(`#${id}`));
    if (event.isComposing || event.altKey) return;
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
    else if (key === "/") enter(later.find((box) => columnOf(box) !== columnOf(target)) ?? later.at(-1));
    else if (key === "Enter" && !later.length) press("save");
    else if (key === "Enter" || key === "ArrowDown") enter(later[0]);
    else return;
    event.preventDefault();
  });
}
