// One panel: a canvas drawn once, a canvas drawn on every move, and the pointer over them.
import { drawAxes, plotBox } from "./axes.js";
import { camera, clamp, dragged, isLive, resolve, scale } from "./geometry.js";
import { drawMarks, inside, pixelsOf } from "./marks.js";

export function element(parent, tag, className) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

export class PanelView {
  constructor(parent, lab) {
    this.lab = lab;
    this.node = element(parent, "div", "course-panel");
    this.back = element(this.node, "canvas", "course-back");
    this.front = element(this.node, "canvas", "course-front");
    this.note = element(this.node, "div", "course-note");
    this.marks = [];
    const { front } = this;
    front.onpointerdown = (event) => this.press(event);
    front.onpointermove = (event) => (this.held ? this.held(event) : this.hover(event));
    front.onpointerup = front.onpointercancel = () => (this.held = null);
    front.onpointerleave = (event) => event.pointerType !== "touch" && (this.note.textContent = "");
    // A finger scrolls the page, unless it has landed on something to grab.
    front.addEventListener("touchstart", (event) => this.held && event.preventDefault(), { passive: false });
  }

  setBackdrop(panel) {
    this.panel = panel;
    const moves = (mark) => Boolean(panel.view) || isLive(mark);
    this.fixed = panel.backdrop.filter((mark) => !moves(mark));
    this.moving = panel.backdrop.filter(moves);
    this.stage = null;
  }

  resized() {
    return this.stage?.width !== this.node.clientWidth || this.stage?.height !== this.node.clientHeight;
  }

  drawBackdrop() {
    const { panel, lab } = this;
    const [width, height, density] = [this.node.clientWidth, this.node.clientHeight, devicePixelRatio];
    if (!width || !height) return;
    for (const canvas of [this.back, this.front]) {
      Object.assign(canvas, { width: Math.round(width * density), height: Math.round(height * density) });
      canvas.getContext("2d").scale(density, density);
    }
    const s = { ...lab.look, pen: this.back.getContext("2d"), panel, get: lab.host.get };
    s.box = plotBox(panel, width, height, s);
    s.sx = scale(panel.x, s.box.left, s.box.right);
    s.sy = scale(panel.y, s.box.bottom, s.box.top);
    s.place = (x, y) => [s.sx(x), s.sy(y)];
    s.snap = (length) => Math.round(length * density) / density;
    drawAxes(panel, width, s);
    drawMarks(this.fixed, s);
    this.stage = { ...s, pen: this.front.getContext("2d"), width, height };
  }

  draw() {
    if (!this.stage) this.drawBackdrop();
    const s = this.stage;
    if (!s) return;
    // Painting is the slow part, so a panel in which nothing has moved is left alone.
    const read = this.read ?? new Map();
    const unmoved = [...read].every(([name, value]) => this.lab.host.get(name) === value);
    if (unmoved && this.drawn?.stage === s && this.drawn.marks === this.marks) return;
    this.drawn = { stage: s, marks: this.marks };
    this.read = new Map();
    s.get = (name) => this.read.set(name, this.lab.host.get(name)).get(name);
    if (s.panel.view) s.place = camera(s.panel, s.box, s.get);
    s.pen.clearRect(0, 0, s.width + 1, s.height + 1);
    drawMarks([...this.moving, ...this.marks], s);
    s.get = this.lab.host.get;
  }

  // The drag that a press here would start, and how far the pointer is from the thing grabbed.
  grabbed({ offsetX: x, offsetY: y, pointerType }) {
    const s = this.stage;
    const reach = (pointerType === "touch" ? 26 : 16) * s.unit;
    const marks = [...this.moving, ...this.marks].filter((mark) => mark.drag);
    const handles = marks
      .filter((mark) => mark.kind === "Handle")
      .map((mark) => ({ drag: mark.drag, at: pixelsOf(mark, s)[0] }))
      // A handle that has left the picture can be grabbed by its arrow on the edge.
      .map(({ drag, at }) => ({
        drag,
        dx: clamp(at[0], s.box.left, s.box.right) - x,
        dy: clamp(at[1], s.box.top, s.box.bottom) - y,
      }))
      .filter(({ dx, dy }) => Math.hypot(dx, dy) < reach)
      .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy));
    if (handles.length) return handles[0];
    if (!inside([x, y], s.box)) return null;
    for (const line of marks.filter((mark) => mark.kind === "Line")) {
      const height = (pixel) => s.sy(resolve(line.w, s.get) * s.sx.invert(pixel) + resolve(line.b, s.get));
      const dy = height(x) - y;
      const distance = Math.abs(dy) / Math.hypot(1, height(x + 1) - height(x));
      if (distance < reach * 0.7) return { drag: line.drag, dx: 0, dy };
    }
    return s.panel.drag && { drag: s.panel.drag, dx: 0, dy: 0, anywhere: true };
  }

  press(event) {
    if (!this.stage || event.button) return;
    const { view } = this.panel;
    const { get } = this.lab.host;
    const grab = !view && this.grabbed(event);
    if (typeof view?.turn === "string") {
      const [turn, tilt, x, y] = [get(view.turn), get(view.tilt), event.offsetX, event.offsetY];
      this.held = ({ offsetX, offsetY }) =>
        this.lab.set({ [view.turn]: turn + (offsetX - x) / 2, [view.tilt]: tilt + (offsetY - y) / 3 });
    } else if (grab) {
      this.held = ({ offsetX, offsetY }) => {
        if (!this.stage) return;
        const { sx, sy, box } = this.stage;
        const x = sx.invert(clamp(offsetX + grab.dx, box.left, box.right));
        this.lab.set(dragged(grab.drag, x, sy.invert(offsetY + grab.dy), get));
      };
      if (grab.anywhere) this.held(event);
    } else return this.hover(event);
    event.preventDefault();
    this.note.textContent = "";
    this.front.setPointerCapture(event.pointerId);
  }

  hover(event) {
    const s = this.stage;
    if (!s) return;
    const grab = s.panel.view ?? this.grabbed(event);
    this.front.style.cursor = grab ? (grab.anywhere ? "crosshair" : "grab") : "";
    let nearest = { distance: 12 * s.unit, text: "" };
    for (const mark of [...s.panel.backdrop, ...this.marks].filter((mark) => mark.notes?.length)) {
      pixelsOf(mark, s).forEach(([x, y], i) => {
        const distance = Math.hypot(x - event.offsetX, y - event.offsetY);
        if (distance < nearest.distance) nearest = { distance, x, y, text: mark.notes[i] };
      });
    }
    const { note } = this;
    note.textContent = nearest.text;
    if (!nearest.text) return;
    const above = nearest.y - note.offsetHeight - 10;
    note.style.left = `${clamp(nearest.x - note.offsetWidth / 2, 0, s.width - note.offsetWidth)}px`;
    note.style.top = `${above < 0 ? nearest.y + 14 : above}px`;
  }
}
