// A lab's controls as the browser's own inputs. Each maker gives a function that shows a value.
import { element } from "../drawing/panel.js";

const MOST_BUTTONS = 6; // a choice with more options is a drop-down list
let groups = 0;

const add = (parent, tag, properties) => Object.assign(element(parent, tag, ""), properties);

function labelled(parent, className, textContent) {
  const label = element(parent, "label", className);
  add(label, "span", { textContent });
  return label;
}

function slider(parent, { name, label, low = 0, high, step = 1, log }, changed) {
  const row = labelled(parent, "slider", label);
  const place = log ? (value) => Number(Math.log10(value).toFixed(9)) : Number;
  const input = add(row, "input", { type: "range", name, min: place(low), max: place(high), step, ariaLabel: label });
  const readout = add(row, "b", { ariaHidden: "true" });
  const decimals = Math.max(0, -Math.floor(Math.log10(step) + 1e-9));
  input.oninput = () => changed(log ? 10 ** input.valueAsNumber : input.valueAsNumber);
  return (value) => {
    const text = log ? String(Number(value.toPrecision(3))) : value.toFixed(decimals);
    input.value = place(value);
    input.ariaValueText = readout.textContent = text.replace("-", "−");
  };
}

function dropDown(parent, { name, label, options }, changed) {
  const select = add(labelled(parent, "entry", label), "select", { name });
  for (const [value, text] of Object.entries(options)) select.add(new Option(text, value));
  select.onchange = () => changed(select.value);
  return (value) => (select.value = value);
}

function radioButtons(parent, { name, label, options }, changed) {
  const group = add(parent, "div", { className: "choice", role: "radiogroup", ariaLabel: label });
  const shared = { type: "radio", name: `${name}-${++groups}` };
  add(group, "span", { textContent: label });
  const inputs = Object.entries(options).map(([value, text]) =>
    add(labelled(group, "", text), "input", { ...shared, value, onchange: () => changed(value) }),
  );
  return (value) => inputs.forEach((input) => (input.checked = input.value === value));
}

const MAKERS = {
  Slider: slider,
  Player: slider,
  Choice: (parent, control, changed) =>
    (Object.keys(control.options).length > MOST_BUTTONS ? dropDown : radioButtons)(parent, control, changed),
  Tick(parent, { name, label }, changed) {
    const input = add(labelled(parent, "tick", label), "input", { type: "checkbox", name });
    input.onchange = () => changed(input.checked);
    return (value) => (input.checked = value);
  },
  Entry(parent, { name, label }, changed) {
    const input = add(labelled(parent, "entry", label), "input", { name, maxLength: 100, autocomplete: "off" });
    input.oninput = () => changed(input.value);
    return (value) => input.value !== value && (input.value = value);
  },
  Button(parent, { name, label }, changed) {
    add(parent, "button", { name, textContent: label, onclick: () => changed(null) });
    return () => {};
  },
};

export const addControl = (parent, control, changed) => MAKERS[control.kind](parent, control, changed);
