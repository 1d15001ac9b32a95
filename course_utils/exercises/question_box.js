// Draws a question. Python judges it, and sends back feedback that it has already escaped.

function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function optionRows(options, answer) {
  return options.map(([letter, text]) =>
    element(
      "label",
      { className: "course-option" },
      element("input", { type: "radio", name: "answer", value: text, checked: text === answer }),
      element("b", {}, letter),
      element("span", {}, text),
    ),
  );
}

function numberRow({ label, unit }, answer) {
  const input = element("input", {
    type: "text",
    name: "answer",
    value: answer.replace(unit, "").trim(),
    maxLength: 100,
    autocomplete: "off",
    spellcheck: false,
  });
  return element("label", { className: "course-number" }, label, input, unit);
}

export default () => {
  // After each check the output is stored afresh, which draws it again. This outlives that.
  let focused = -1;

  function render({ model, el }) {
    const content = model.get("content");
    const answer = model.get("answer");
    const rows = content.options.length
      ? optionRows(content.options, answer)
      : [numberRow(content, answer)];
    const buttons = Object.entries(content.buttons).map(([value, words]) =>
      element("button", { type: "submit", value }, words),
    );
    const feedback = element("div", { role: "status" });
    const form = element(
      "form",
      { className: "course-question tex2jax_ignore mathjax_ignore", style: content.frame },
      element("fieldset", {}, element("legend", {}, content.prompt), ...rows),
      element("div", { className: "course-buttons" }, ...buttons),
      feedback,
    );
    form.dataset.lmSuppressShortcuts = "true"; // Keys here are not notebook commands.

    // JupyterLab cancels what Enter would do in a form.
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
      event.preventDefault();
      form.requestSubmit();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const action = event.submitter?.value ?? "check";
      if (action === "check") focused = [...form.elements].indexOf(document.activeElement);
      model.send({ action, answer: new FormData(form).get("answer") ?? "" });
    });

    const showFeedback = () => (feedback.innerHTML = model.get("feedback"));
    model.on("change:feedback", showFeedback);
    showFeedback();
    el.append(form);

    requestAnimationFrame(() => {
      const hasMovedOn = !document.activeElement.contains(form);
      if (!hasMovedOn) form.elements[focused]?.focus({ preventScroll: true });
      focused = -1;
    });
    return () => model.off("change:feedback", showFeedback);
  }

  return { render };
};
