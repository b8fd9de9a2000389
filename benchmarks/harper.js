// Times harper.js on the job that harper.py sends, and writes one JSON line after each stage.
import { readFileSync } from "node:fs";
import { LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";

const { pieces, edited } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const linter = new LocalLinter({ binary });

async function seconds(texts) {
  const started = performance.now();
  for (const text of texts) {
    for (const lint of await linter.lint(text, { language: "plaintext" })) lint.free();
  }
  return (performance.now() - started) / 1000;
}

await linter.setup();
console.log(JSON.stringify({ check: await seconds(pieces) }));
const keystrokes = [];
for (const text of edited) keystrokes.push(await seconds([text]));
console.log(JSON.stringify({ keystrokes }));
