// Hosts the notebooks' question box on a page, in place of the widget model that it expects.
import questionBox from "../exercises/question_box.js";

const ORDER = ["check", "hint", "solution"];

function asNotice(textContent) {
  return Object.assign(document.createElement("p"), { className: "notice", textContent }).outerHTML;
}

function openQuestion(el, page) {
  const state = { content: JSON.parse(el.dataset.content), answer: "", feedback: "" };
  const notes = {};
  let showFeedback;
  const show = (notice = "") => {
    state.feedback = ORDER.map((action) => notes[action] ?? "").join("") + notice;
    showFeedback();
  };
  async function send({ action, answer }) {
    const given = action === "check" ? [el.dataset.question, answer] : [el.dataset.question];
    const slow = setTimeout(() => show(asNotice(page.notices.waiting)), 300);
    try {
      notes[action] = await page.ask("exercise", { action, given });
      show();
      if (action === "check") showTallies(page);
    } catch (error) {
      show(asNotice(page.explain(error)));
    } finally {
      clearTimeout(slow);
    }
  }
  el.replaceChildren();
  const model = { get: (name) => state[name], on: (_event, listener) => (showFeedback = listener), send };
  questionBox().render({ model, el });
}

export function openQuestions(page) {
  for (const node of document.querySelectorAll("[data-question]")) openQuestion(node, page);
}

export async function showTallies(page) {
  for (const node of document.querySelectorAll("[data-tally]")) {
    node.innerHTML = await page.ask("exercise", { action: "tally", given: [node.dataset.tally] });
  }
}
