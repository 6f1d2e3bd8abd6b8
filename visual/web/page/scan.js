// One-switch scanning of whatever buttons are on the page: first the rows, and then the buttons of the chosen row.

let pace = 0;
let timer = 0;
/** @type {HTMLElement[]} the row that is lit or chosen */
let row = [];
/** The number of steps taken along the chosen row, or -1 while rows are scanned. */
let column = -1;

const scope = () => document.querySelector("dialog[open]") ?? document.body;

/**
 * While a part of the page is marked data-scan-only, the rest of it is passed over, so that scanning doesn't scroll that part away.
 * @param {HTMLElement} control
 */
function usable(control) {
  const passedOver = control.closest("main")?.querySelector("[data-scan-only]")?.contains(control) === false;
  return scope().contains(control) && !passedOver && !control.matches(":disabled") && control.getClientRects().length > 0;
}

/** Buttons make a row if they follow each other and stand side by side. */
function rows() {
  /** @type {HTMLElement[][]} */
  const all = [];
  let bottom = Number.NaN;
  for (const control of [...scope().querySelectorAll("button")].filter(usable)) {
    const box = control.getBoundingClientRect();
    if (box.top < bottom - 4 && bottom <= box.bottom + box.height / 2) all[all.length - 1].push(control);
    else all.push([control]);
    bottom = box.bottom;
  }
  return all;
}

/** @param {HTMLElement[]} controls */
function light(controls) {
  for (const old of document.querySelectorAll(".scanned")) old.classList.remove("scanned");
  for (const control of controls) control.classList.add("scanned");
  controls[0]?.scrollIntoView({ block: "nearest" });
  window.clearTimeout(timer);
  if (pace > 0) timer = window.setTimeout(step, pace);
}

function step() {
  if (!row.length || !row.every(usable)) restartScan();
  else if (column >= 0 && column + 1 < 2 * row.length) light([row[++column % row.length]]);
  else { // twice along a row without a press is the way out of it
    const all = rows();
    row = all[(all.findIndex((other) => other.includes(row[0])) + 1) % all.length];
    column = -1;
    light(row);
  }
}

/** Starts again: at the part of the page marked data-scan-first, if there is one. */
export function restartScan() {
  const all = pace > 0 ? rows() : [];
  row = all.find(([first]) => first.closest("[data-scan-first]")) ?? all[0] ?? [];
  column = -1;
  light(row);
}

function press() {
  if (column < 0 && row.length > 1) {
    column = 0;
    light([row[0]]);
    return;
  }
  const chosen = row[Math.max(0, column) % row.length];
  if (chosen && usable(chosen)) chosen.click();
  if (chosen?.matches("[data-scan-again]") && row.every(usable)) light([chosen]);
  else restartScan();
}

/** @param {number} milliseconds for each step, or 0 for no scanning */
export function setScanning(milliseconds) {
  const switched = pace > 0 !== milliseconds > 0;
  pace = milliseconds;
  if (switched) restartScan();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (pace === 0 || ![" ", "Enter"].includes(event.key) || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  if (event.type === "keydown" && !event.repeat) press();
}

window.addEventListener("keydown", onKey, true);
window.addEventListener("keyup", onKey, true);
window.addEventListener("click", (event) => {
  if (pace > 0 && event.target instanceof Element && !event.target.closest("button, input, select, label, .drawable")) press();
}, true);
