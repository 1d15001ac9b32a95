// Turns the slides, and makes each fit the screen. The place is kept in the address: #7, or #7.1
// after one more press.
const slides = [...document.querySelectorAll(".slide")];
const byId = (id) => document.getElementById(id);
const laterParts = (slide) => [...slide.querySelectorAll(".later")];
const SMALLEST_TYPE = 0.6;
let [index, presses] = [0, 0];

function show(wantedIndex, wantedPresses) {
  const before = slides[index];
  index = Math.max(0, Math.min(slides.length - 1, wantedIndex));
  const slide = slides[index];
  presses = Math.min(wantedPresses, laterParts(slide).length);
  if (slide !== before) {
    before.querySelector(".course-playing")?.click();
    before.classList.remove("showing-code");
  }
  for (const other of slides) {
    other.classList.toggle("current", other === slide);
    other.inert = other !== slide;
  }
  laterParts(slide).forEach((part, i) => part.classList.toggle("revealed", i < presses));
  byId("place").textContent = `${index + 1} / ${slides.length}`;
  byId("code").hidden = !slide.querySelector(".code");
  byId("previous").disabled = index === 0;
  byId("next").disabled = index === slides.length - 1 && presses === laterParts(slide).length;
  document.body.style.setProperty("--progress", index / (slides.length - 1));
  history.replaceState(null, "", `#${index + 1}${presses ? `.${presses}` : ""}`);
  if (slide !== before) fit();
}

function next() {
  if (presses < laterParts(slides[index]).length) show(index, presses + 1);
  else if (index < slides.length - 1) show(index + 1, 0);
}

function previous() {
  if (presses > 0) show(index, presses - 1);
  else show(index - 1, Infinity);
}

function followAddress() {
  const [number, pressed] = location.hash.slice(1).split(".").map((part) => parseInt(part));
  show((number || 1) - 1, pressed || 0);
}

function overflows(slide) {
  const boxes = [slide, ...slide.querySelectorAll(".stage, .course-lab, .showing-code .code")];
  const tooTall = (box) => box.scrollHeight > box.clientHeight + 1;
  const tooWide = (box) => box.scrollWidth > box.clientWidth + 1;
  return boxes.some(tooTall) || [...boxes, ...slide.querySelectorAll(".words, .reveal")].some(tooWide);
}

function fit(scale = 1) {
  const slide = slides[index];
  slide.style.setProperty("--fit", scale);
  if (scale > SMALLEST_TYPE + 0.01 && overflows(slide)) fit(scale - 0.04);
}

function toggleCode() {
  slides[index].classList.toggle("showing-code");
  fit();
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

// Called when the kernel has run its cells: one to set up, then one for each lab.
function placeLabs() {
  const [setUp, ...arrived] = document.querySelectorAll(".arrived");
  document.querySelectorAll(".course-fill").forEach((stage, i) => stage.append(...(arrived[i] ?? setUp).children));
}

// Voila calls this during a long wait.
function voila_heartbeat() {}

const KEYS = {
  ArrowRight: next, ArrowDown: next, PageDown: next, " ": next,
  ArrowLeft: previous, ArrowUp: previous, PageUp: previous,
  Home: () => show(0, 0), End: () => show(Infinity, 0),
  c: toggleCode, C: toggleCode, f: toggleFullScreen, F: toggleFullScreen,
};

// Keys are caught on their way down, before a slider that has the focus can see them.
addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!KEYS[key] || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.shiftKey && key.startsWith("Arrow")) return; // the way to move a slider by keyboard
  const typing = target.isContentEditable || target.matches("textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])");
  if (typing && !key.startsWith("Page")) return;
  if (key === " " && target.matches("button, input, select")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  KEYS[key]();
}, true);

const BUTTONS = { next, previous, code: toggleCode, "full-screen": toggleFullScreen };
for (const [id, action] of Object.entries(BUTTONS)) {
  byId(id).onclick = (event) => {
    if (event.detail) byId(id).blur(); // after a click, Space should still turn the slide
    action();
  };
}
addEventListener("hashchange", followAddress);
addEventListener("resize", () => fit());
// Maths, pictures and labs arrive late, and a lab can grow as it is used.
setInterval(() => overflows(slides[index]) && fit(), 250);
followAddress();
fit();
