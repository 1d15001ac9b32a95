// A lab on the page. The host owns the controls: it gives get(name), set(values) and reset(),
// calls moved() when a control changes, and show(backdrop, frame) when Python has answered.
import { clamp } from "./geometry.js";
import { PanelView, element } from "./panel.js";
import { Toolbar } from "./toolbar.js";

const PATIENCE_MS = 400;

export class LabView {
  constructor(node, spec, host) {
    Object.assign(this, { node, spec, host, panels: [], request: 0, lateTimer: 0 });
    node.classList.add("course-view");
    node.lab = this; // for the browser tests
    this.toolbar = new Toolbar(node, this);
    this.stage = element(node, "div", "course-panels");
    Object.assign(this.stage, { role: "img", ariaLabel: spec.description });
    const readout = element(node, "div", "course-readout");
    this.figures = element(readout, "div", "course-figures");
    this.says = Object.assign(element(readout, "p", "course-says"), { role: "status" });
    this.table = element(readout, "table", "course-table");
    this.stage.dataset.waiting = spec.words.waiting;

    this.restyle = () => {
      this.look = null;
      for (const panel of this.panels) panel.stage = null;
      this.draw();
    };
    this.resizing = new ResizeObserver(() => this.panels.some((panel) => panel.resized()) && this.restyle());
    this.theme = new MutationObserver(() => this.measureLook().dark !== this.look?.dark && this.restyle());
    this.theme.observe(document.body, { attributeFilter: ["data-jp-theme-name", "data-theme"] });
    this.scheme = matchMedia("(prefers-color-scheme: dark)");
    this.scheme.addEventListener("change", this.restyle);
    addEventListener("resize", this.restyle); // also fires when the screen's density changes
  }

  destroy() {
    this.toolbar.pause();
    cancelAnimationFrame(this.request);
    clearTimeout(this.lateTimer);
    this.resizing.disconnect();
    this.theme.disconnect();
    this.scheme.removeEventListener("change", this.restyle);
    removeEventListener("resize", this.restyle);
  }

  // Set sliders from a drag, each to its nearest allowed value.
  set(values) {
    const allowed = {};
    for (const { name, low = 0, high, step = 1, log } of this.spec.controls) {
      if (!Number.isFinite(values[name])) continue;
      const value = log ? values[name] : low + Math.round((values[name] - low) / step) * step;
      allowed[name] = clamp(Number(value.toPrecision(12)), low, high);
    }
    this.host.set(allowed);
  }

  moved() {
    this.lateTimer ||= setTimeout(() => this.markIfLate(), PATIENCE_MS);
    this.request ||= requestAnimationFrame(() => this.draw());
  }

  // A slider that has come back to where Python last saw it gets no answer, and needs none.
  markIfLate() {
    this.lateTimer = 0;
    const differs = ([name, seen]) => Math.abs(this.host.get(name) - seen) > 1e-9 * Math.abs(seen);
    this.node.classList.toggle("course-late", Object.entries(this.frame.values).some(differs));
  }

  show(backdropText, frameText) {
    if (backdropText !== this.backdropText) this.showBackdrop(JSON.parse(backdropText));
    this.backdropText = backdropText;
    const frame = JSON.parse(frameText);
    const before = this.frame ?? {};
    const changed = (now, then) => JSON.stringify(now) !== JSON.stringify(then);
    this.frame = frame;
    const redrawn = this.panels.filter((panel, i) => changed(frame.marks[i], panel.marks));
    for (const panel of redrawn) panel.marks = frame.marks[this.panels.indexOf(panel)];
    this.onlyWordsChanged = !redrawn.length;
    if (frame.says !== before.says) this.says.textContent = frame.says;
    if (changed(frame.figures, before.figures)) this.showFigures(frame.figures);
    if (changed(frame.table, before.table)) this.showTable(frame.table);
    clearTimeout(this.lateTimer);
    this.lateTimer = 0;
    this.node.classList.remove("course-late");
    this.request ||= requestAnimationFrame(() => this.draw());
  }

  showBackdrop({ panels, columns }) {
    while (this.panels.length > panels.length) this.panels.pop().node.remove();
    while (this.panels.length < panels.length) {
      this.panels.push(new PanelView(this.stage, this));
      this.resizing.observe(this.panels.at(-1).node);
    }
    this.stage.classList.toggle("course-rows", panels.length > columns);
    panels.forEach((panel, i) => {
      const basis = panels.length > columns ? 100 / (columns + 0.9) : 0;
      this.panels[i].node.style.flex = `${10 * panel.weight} 1 ${basis}%`;
      this.panels[i].node.classList.toggle("course-square", panel.equal);
      this.panels[i].setBackdrop(panel);
    });
  }

  showFigures(figures) {
    if (this.figures.children.length !== figures.length) {
      this.figures.innerHTML = "<div><span></span><b></b></div>".repeat(figures.length);
    }
    figures.forEach((texts, i) => {
      [...this.figures.children[i].children].forEach((node, j) => {
        if (node.textContent !== texts[j]) node.textContent = texts[j];
      });
    });
  }

  showTable(rows) {
    this.table.replaceChildren();
    rows.forEach((cells, i) => {
      const row = element(this.table, "tr", "");
      for (const text of cells) element(row, i ? "td" : "th", "").textContent = text;
    });
  }

  measureLook() {
    const style = getComputedStyle(this.node);
    const dark = Number(style.color.match(/[\d.]+/g)?.[1]) > 140; // light type means a dark page
    const colors = dark ? this.spec.dark : this.spec.light;
    return { dark, colors, font: style.fontFamily, unit: parseFloat(style.fontSize) / 14 };
  }

  draw() {
    cancelAnimationFrame(this.request);
    this.request = 0;
    if (!this.node.isConnected) return;
    this.look ??= this.measureLook();
    for (const panel of this.panels) panel.draw();
  }
}
