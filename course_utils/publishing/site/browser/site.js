// Starts Python once, and brings each page to life as the reader reaches it.
import { openLabs } from "./labs.js";
import { turnPagesInPlace } from "./navigation.js";
import { keepingPlace } from "./place.js";
import { Python } from "./python.js";
import { openQuestions, showTallies } from "./questions.js";
import { setUpCodeSwitch } from "./reading.js";

const settings = () => JSON.parse(document.getElementById("settings").textContent);
const python = new Python(settings().python);
let page;
let farewells = [];

function showProgress() {
  const { state, percent, reason } = python;
  const { notices } = page;
  document.documentElement.dataset.python = state;
  Object.assign(document.querySelector(".bar progress"), { value: percent * 0.9, hidden: state !== "loading" });
  let notice = percent < 100 ? notices.loading.replace("{percent}", percent) : notices.starting;
  if (state === "failed") {
    notice = page.explain({ message: reason });
    keepingPlace(() => (document.querySelector(".failure").textContent = notice));
  }
  for (const note of document.querySelectorAll(".lab-note")) note.textContent = notice;
}

function enter() {
  const { language, notices } = settings();
  const entered = (page = {
    notices,
    keepingPlace,
    ask: (task, details) => python.ask(task, language, details),
    explain: ({ message }) => notices[python.state === "failed" ? "failed" : "fault"].replace("{reason}", () => message),
    onLeaving: (farewell) => farewells.push(farewell),
  });
  keepingPlace(() => {
    setUpCodeSwitch(page);
    openQuestions(page);
  });
  showProgress();
  const comeAlive = async () => {
    if (page === entered) await openLabs(page);
    if (page === entered) await showTallies(page);
  };
  python.ready.then(comeAlive, showProgress);
}

function leave() {
  for (const farewell of farewells) farewell();
  farewells = [];
}

python.addEventListener("change", showProgress);
turnPagesInPlace(leave, enter);
enter();
