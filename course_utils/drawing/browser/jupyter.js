// Hosts a lab in a notebook. It listens to the sliders in the browser, so drawing never waits.
import { LabView } from "./lab.js";

const PACE_MS = 66;

// While Python's answers change only words, hearing from it 15 times a second is plenty, and
// the time saved goes to drawing. The first move and the last are always sent.
function pace(slider, view) {
  const send = Object.getPrototypeOf(slider).save_changes.bind(slider);
  let [sentAt, timer] = [0, 0];
  slider.save_changes = (callbacks) => {
    clearTimeout(timer);
    const wait = view.onlyWordsChanged ? sentAt + PACE_MS - performance.now() : 0;
    if (wait > 0) return void (timer = setTimeout(slider.save_changes, wait, callbacks));
    sentAt = performance.now();
    send(callbacks);
  };
}

async function render({ model, el }) {
  const spec = JSON.parse(model.get("spec"));
  const controls = {};
  for (const [name, id] of Object.entries(model.get("control_ids"))) {
    controls[name] = await model.widget_manager.get_model(id);
  }
  const view = new LabView(el, spec, {
    get: (name) => controls[name].get("value"),
    set(values) {
      for (const [name, value] of Object.entries(values)) {
        if (controls[name].get("value") === value) continue;
        controls[name].set("value", value);
        controls[name].save_changes();
      }
    },
    reset: () => model.send("reset"),
  });
  for (const { kind, name } of spec.controls) {
    if (kind === "Slider" || kind === "Player") pace(controls[name], view);
  }
  const moved = () => view.moved();
  const show = () => view.show(model.get("backdrop"), model.get("frame"));
  for (const control of Object.values(controls)) control.on("change:value", moved);
  model.on("change:frame", show);
  show();

  // ipywidgets gives its sliders no names that a screen reader can find.
  const nameSliders = () => {
    for (const slider of el.closest(".course-lab")?.querySelectorAll(".widget-slider") ?? []) {
      const handle = slider.querySelector("[role=slider]");
      if (handle) handle.ariaLabel = slider.querySelector("label").textContent;
    }
  };
  const naming = setTimeout(nameSliders, 500);

  return () => {
    clearTimeout(naming);
    for (const control of Object.values(controls)) control.off("change:value", moved);
    view.destroy();
  };
}

export default { render };
