import { catalogue, cssRGB } from "./catalogue.js";
import { button, el } from "./dom.js";

/** @typedef {{op: string, colour?: number, brush?: number, points?: number[], strokes?: Ink[]}} Ink */

const { inks, brushes, width, height } = catalogue.sketch;
// The server takes 100 messages a second, of 4 kB each.
const sendEvery = 16;
const mostNumbers = 400;

/** The drawing, which everyone sees and the drawer changes. */
export class Paper {
  canvas = el("canvas", { id: "paper", width: String(width), height: String(height), role: "img", "aria-label": "The drawing" });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #link;
  /** @type {Ink[]} */ #strokes = [];
  /** @type {number[]} */ #unsent = [];
  /** @type {number | undefined} */ #pointer;
  #echoes = 0; // of this page's own ink, which is on the paper already
  #timer = 0;
  #tool = { colour: 0, brush: 1 };

  /**
   * @param {import("./link.js").Link} link
   * @param {AbortSignal} over
   */
  constructor(link, over) {
    this.#link = link;
    link.on("ink", (/** @type {Ink} */ ink) => {
      if (ink.op === "all") [this.#echoes, this.#pointer, this.#unsent] = [0, undefined, []];
      if (this.#echoes > 0) this.#echoes--;
      else this.#show(ink);
    }, over);
    this.canvas.onpointerdown = (event) => this.#down(event);
    this.canvas.onpointermove = (event) => this.#move(event);
    this.canvas.onpointerup = this.canvas.onpointercancel = (event) => {
      if (event.pointerId === this.#pointer) this.#lift();
    };
  }

  /** @param {boolean} on */
  allowDrawing(on) {
    this.canvas.classList.toggle("drawable", on);
    if (!on) [this.#pointer, this.#unsent] = [undefined, []];
  }

  /** The colours, the eraser, the brushes, undo and clear. */
  tools() {
    /**
     * @param {"colour" | "brush"} part
     * @param {HTMLElement[]} buttons
     */
    const oneOf = (part, buttons) => {
      const pick = (/** @type {number} */ chosen) => {
        this.#tool[part] = chosen;
        for (const [i, option] of buttons.entries()) option.ariaPressed = String(i === chosen);
      };
      for (const [i, option] of buttons.entries()) option.onclick = () => pick(i);
      pick(part === "colour" ? 0 : 1);
      return buttons;
    };
    const colours = inks.map(({ name, rgb }) => {
      const swatch = el("button", { id: `ink-${name}`, "aria-label": name }, name === "eraser" && "Erase");
      swatch.style.background = cssRGB(rgb);
      return swatch;
    });
    const sizes = brushes.map((size, i) => {
      const dot = el("span", { class: "dot" });
      dot.style.width = `${4 + size * 0.7}px`;
      return el("button", { id: `brush-${i}`, class: "grow", "aria-label": `${["Thin", "Medium", "Thick"][i]} brush` }, dot);
    });
    const act = (/** @type {string} */ op) => () => {
      this.#lift();
      if (this.#strokes.length > 0 && this.canvas.matches(".drawable")) this.#make({ op });
    };
    return [
      el("div", { class: "swatches colours inks", role: "group", "aria-label": "Colour" }, ...oneOf("colour", colours)),
      el("div", { class: "row" }, ...oneOf("brush", sizes), button("Undo", act("undo")), button("Clear", act("clear"))),
    ];
  }

  /** @param {PointerEvent} event */
  #place(event) {
    const box = this.canvas.getBoundingClientRect();
    const within = (/** @type {number} */ share, /** @type {number} */ most) => Math.round(most * Math.max(0, Math.min(share, 1)));
    return [within((event.clientX - box.left) / box.width, width), within((event.clientY - box.top) / box.height, height)];
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!this.canvas.matches(".drawable") || this.#pointer !== undefined || event.button !== 0) return;
    this.#pointer = event.pointerId;
    this.canvas.setPointerCapture(event.pointerId);
    this.#make({ op: "start", ...this.#tool, points: this.#place(event) });
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (event.pointerId !== this.#pointer) return;
    const [points, [lastX, lastY]] = [this.#place(event), this.#strokes[this.#strokes.length - 1].points?.slice(-2) ?? []];
    if (Math.hypot(points[0] - lastX, points[1] - lastY) < 3) return;
    this.#show({ op: "more", points });
    this.#unsent.push(...points);
    this.#timer ||= window.setTimeout(() => this.#flush(), sendEvery);
  }

  #lift() {
    this.#flush();
    this.#pointer = undefined;
  }

  #flush() {
    window.clearTimeout(this.#timer);
    this.#timer = 0;
    while (this.#unsent.length > 0) this.#send({ op: "more", points: this.#unsent.splice(0, mostNumbers) });
  }

  /** @param {Ink} ink */
  #send(ink) {
    this.#echoes++;
    this.#link.send("ink", ink);
  }

  /** @param {Ink} ink */
  #make(ink) {
    this.#send(ink);
    this.#show(ink);
  }

  /** @param {Ink} ink */
  #show(ink) {
    const top = this.#strokes[this.#strokes.length - 1];
    if (ink.op === "more") {
      const from = Math.max(0, (top?.points?.length ?? 0) - 2);
      top?.points?.push(...(ink.points ?? []));
      if (top) this.#paint(top, from);
    } else if (ink.op === "all" || ink.op === "undo") {
      this.#strokes = ink.strokes ?? this.#strokes.slice(0, -1);
      for (const stroke of [{ op: "clear" }, ...this.#strokes]) this.#paint(stroke, 0);
    } else {
      this.#strokes.push(ink);
      this.#paint(ink, 0);
    }
  }

  /**
   * @param {Ink} stroke
   * @param {number} from an index in its points
   */
  #paint({ points, colour = 0, brush = 0 }, from) {
    const pen = this.#pen;
    if (!points) {
      pen.clearRect(0, 0, width, height);
      return;
    }
    Object.assign(pen, { strokeStyle: cssRGB(inks[colour].rgb), lineWidth: brushes[brush], lineCap: "round", lineJoin: "round" });
    pen.beginPath();
    pen.moveTo(points[from] + 0.01, points[from + 1]); // a line of no length isn't painted, and a dot should be
    for (let i = from; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
    pen.stroke();
  }
}
