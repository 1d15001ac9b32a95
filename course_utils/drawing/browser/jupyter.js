// Hosts a lab in a notebook. It listens to the sliders in the browser, so drawing never waits.
import { LabView } from "./lab.js";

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
