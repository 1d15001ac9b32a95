// Hosts the notebooks' LabView on a page. One request is in flight, and the newest values win.
import { LabView } from "../drawing/lab.js";
import { element } from "../drawing/panel.js";
import { addControl } from "./controls.js";

let opened = 0;

class LiveLab {
  pending = []; // [name, value] pairs; a button's value is null, and Reset's name too
  shows = {};

  constructor(node, id, first, page) {
    Object.assign(this, { node, id, page, backdrop: first.backdrop, values: JSON.parse(first.frame).values });
    const spec = JSON.parse(first.spec);
    spec.words.waiting = page.notices.waiting;
    node.replaceChildren();
    const box = element(node, "div", "course-lab");
    this.view = new LabView(element(box, "div", ""), spec, {
      get: (name) => this.values[name],
      set: (values) => this.set(values),
      reset: () => this.set({}, [null, null]),
    });
    const row = element(box, "div", "course-controls");
    for (const control of spec.controls) {
      const { name } = control;
      const changed = (value) => (value === null ? this.set({}, [name, null]) : this.set({ [name]: value }));
      this.shows[name] = addControl(row, control, changed);
      this.shows[name](this.values[name]);
    }
    this.view.show(first.backdrop, first.frame);
  }

  set(values, press) {
    const changes = Object.entries(values).filter(([name, value]) => value !== this.values[name]);
    for (const [name, value] of changes) {
      this.show(name, value);
      // A value replaces an older one of the same control, but never one from before a press.
      const last = this.pending.findLastIndex(([other, old]) => other === name || old === null);
      if (this.pending[last]?.[0] === name) this.pending.splice(last, 1);
      this.pending.push([name, value]);
    }
    if (press) this.pending.push(press);
    if (!this.pending.length) return;
    this.view.moved();
    if (!this.busy) this.send();
  }

  show(name, value) {
    this.values[name] = value;
    this.shows[name](value);
  }

  async send() {
    this.busy = true;
    try {
      while (this.pending.length && this.node.isConnected) {
        const reply = await this.page.ask("change_lab", { lab: this.id, changes: this.pending.splice(0) });
        const { values } = reply.altered.length ? JSON.parse(reply.frame) : {};
        for (const name of reply.altered) {
          if (!this.pending.some(([newer]) => newer === name)) this.show(name, values[name]);
        }
        this.backdrop = reply.backdrop ?? this.backdrop;
        this.view.show(this.backdrop, reply.frame);
      }
    } finally {
      this.busy = false;
    }
  }
}

async function openLab(node, page) {
  const id = ++opened;
  const { lab: name, arguments: given } = node.dataset;
  page.onLeaving(() => page.ask("close_lab", { lab: id }));
  try {
    const first = await page.ask("open_lab", { lab: id, name, arguments: given });
    if (!node.isConnected) return;
    const lab = page.keepingPlace(() => new LiveLab(node, id, first, page));
    page.onLeaving(() => lab.view.destroy());
  } catch (error) {
    element(node, "p", "notice").textContent = page.explain(error);
    node.querySelector(".lab-note")?.remove();
  }
}

// Opens them one at a time, always the one nearest to what the reader is looking at.
export async function openLabs(page) {
  const distance = (node) => Math.abs(node.getBoundingClientRect().top);
  const still = [...document.querySelectorAll("[data-lab]")];
  while (still[0]?.isConnected) await openLab(still.sort((a, b) => distance(a) - distance(b)).shift(), page);
}
