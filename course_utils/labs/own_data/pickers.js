// The form above the your_data lab. A file's words only ever go in as text, never as HTML.
function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function field(parent, text, tag, properties) {
  return add(add(parent, "label", { textContent: text }), tag, properties);
}

function tick(parent, text, properties) {
  const label = add(parent, "label");
  const box = add(label, "input", { type: "checkbox", ...properties });
  label.append(text);
  return box;
}

function onEnter(box, act) {
  box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && act());
}

// Shows a trait now, and again whenever it changes.
function follow(model, name, show) {
  model.on(`change:${name}`, () => show(model.get(name)));
  show(model.get(name));
}

function update(model, name, changes) {
  model.set(name, { ...model.get(name), ...changes });
  model.save_changes();
}

function fileRow(row, model, words, refuse, showBusy) {
  const chooser = add(row, "input", { type: "file", hidden: true });
  add(row, "button", { textContent: words.upload, onclick: () => chooser.click() });
  chooser.onchange = async () => {
    const [file] = chooser.files;
    chooser.value = ""; // so that the same file can be chosen again once it is mended
    if (!file) return;
    if (file.size > model.get("most_upload")) return refuse(words.tooLarge);
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return refuse(words.unreadable);
    name.value = "";
    showBusy({ text: words.sending });
    model.send({ upload: file.name }, undefined, [bytes]);
  };
  const name = field(row, words.name, "input", { type: "text", placeholder: "my_data.csv", size: 18 });
  const open = () => (name.value.trim() ? model.send({ name: name.value }) : name.focus());
  onEnter(name, open);
  add(row, "button", { textContent: words.open, onclick: open });
  const useCars = () => {
    name.value = "";
    model.send({ cars: true });
  };
  add(row, "button", { textContent: words.cars, onclick: useCars });
}

function readingRow(row, model, words) {
  const boxes = {
    missing: field(row, words.missing, "input", { type: "text", placeholder: "-200; ?", size: 10 }),
    decimal: field(row, words.decimal, "select"),
    sheet: field(row, words.sheet, "input", { type: "text", size: 8 }),
  };
  boxes.decimal.append(new Option(words.automatic, ""), new Option("1.5", "."), new Option("1,5", ","));
  for (const [name, box] of Object.entries(boxes)) {
    box.onchange = () => update(model, "reading", { [name]: box.value });
    onEnter(box, box.onchange);
    follow(model, "reading", (reading) => (box.value = reading[name] ?? ""));
  }
}

function columnRows(el, model, words) {
  const row = add(el, "div");
  const label = field(row, words.label, "select");
  const fill = tick(row, words.fillGaps);
  const list = add(el, "div", { className: "course-features", role: "group", ariaLabel: words.features });
  let ticks = [];
  const choose = () => {
    const features = ticks.filter((box) => box.checked).map((box) => box.value);
    update(model, "choice", { label: label.value, features, fill_gaps: fill.checked });
  };
  const show = (choice) => {
    label.value = choice.label ?? "";
    fill.checked = Boolean(choice.fill_gaps);
    for (const box of ticks) {
      box.disabled = box.value === choice.label;
      box.checked = !box.disabled && Boolean(choice.features?.includes(box.value));
    }
  };
  label.onchange = fill.onchange = choose;
  follow(model, "columns", (names) => {
    label.replaceChildren(...names.map((name) => new Option(name, name)));
    list.replaceChildren(words.features);
    ticks = names.map((name) => tick(list, name, { value: name, onchange: choose }));
    show(model.get("choice"));
  });
  follow(model, "choice", show);
}

function fillList(list, texts = []) {
  list.replaceChildren();
  for (const textContent of texts) add(list, "li", { textContent });
}

function render({ model, el }) {
  const words = model.get("words");
  el.classList.add("course-pickers");
  el.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes Enter and letters for itself
  const [files, reading] = [add(el, "div"), add(el, "div")];
  const refusal = add(el, "p", { className: "course-refusal", role: "alert" });
  columnRows(el, model, words);

  const status = add(el, "div", { className: "course-status" });
  const bar = add(status, "progress");
  const about = add(status, "span", { role: "status" });
  const showBusy = ({ text, share }) => {
    refusal.textContent = "";
    about.textContent = text ?? model.get("report").about;
    bar.hidden = !text;
    bar.ariaLabel = text ?? "";
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  };
  for (const name of ["notes", "weights"]) {
    const details = add(status, "details");
    add(details, "summary", { textContent: words[name] });
    const list = add(details, "ul");
    follow(model, "report", (report) => {
      fillList(list, report[name]);
      details.hidden = !list.children.length;
    });
  }
  const warnings = add(el, "ul", { className: "course-warnings", ariaLive: "polite" });
  follow(model, "report", (report) => fillList(warnings, report.warnings));
  for (const name of ["report", "busy"]) follow(model, name, () => showBusy(model.get("busy")));

  fileRow(files, model, words, (text) => (refusal.textContent = text), showBusy);
  readingRow(reading, model, words);
}

export default { render };
