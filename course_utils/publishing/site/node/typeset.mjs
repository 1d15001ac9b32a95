// node typeset.mjs KATEX_FOLDER  Reads [[formula, is it displayed], ...] and prints their HTML.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const katex = createRequire(import.meta.url)(process.argv[2]);
const typeset = ([formula, displayMode]) =>
  katex.renderToString(formula, { displayMode, strict: false, throwOnError: false });
process.stdout.write(JSON.stringify((await json(process.stdin)).map(typeset)));
