// node typeset.mjs KATEX_FOLDER  Reads [[formula, is it displayed], ...] and prints their HTML.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const katex = createRequire(import.meta.url)(process.argv[2]);
const render = (formula, displayMode, throwOnError) =>
  katex.renderToString(formula, { displayMode, throwOnError, strict: false });

// Formulas that stand side by side are typeset apart, so that a phone can stack them.
function typeset([formula, displayed]) {
  if (!displayed) return render(formula, false, false);
  let parts;
  try {
    parts = formula.split("\\qquad").filter((part) => part.trim()).map((part) => render(part, true, true));
  } catch {
    parts = [render(formula, true, false)]; // The gap was inside a group.
  }
  return `<span class="formulas">${parts.join("")}</span>`;
}

process.stdout.write(JSON.stringify((await json(process.stdin)).map(typeset)));
