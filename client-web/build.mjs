// Bundles the page into the Python package. With --check, fails if the committed files are not what it would write.
import { Buffer } from "node:buffer";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { argv, exit, stderr } from "node:process";
import { build } from "esbuild";

const STATIC = "../server/wordfit/web/static";
const NOTICES = "../notices/page-libraries.txt";

const { outputFiles, metafile } = await build({
  entryPoints: { page: "src/main.tsx", index: "src/index.html", icon: "../client-vscode/media/icon.svg" },
  outdir: STATIC,
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  loader: { ".html": "copy", ".svg": "copy", ".woff2": "file", ".txt": "text" },
  assetNames: "[name]",
  metafile: true,
  write: false,
});

function notices() {
  const folders = Object.keys(metafile.inputs).map((input) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0]);
  const licences = [...new Set(folders.filter(Boolean))].sort().map((folder) => {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `==== ${folder.replace("node_modules/", "")} ====\n\n${readFileSync(join(folder, licence), "utf8").trim()}\n`;
  });
  return ["Wordfit's page in the browser includes these libraries and this typeface.\n", ...licences].join("\n");
}

const files = [...outputFiles, { path: NOTICES, contents: notices() }];
const asText = (contents) => Buffer.from(contents).toString("latin1").replaceAll("\r\n", "\n");
const stale = files.filter(({ path, contents }) => !existsSync(path) || asText(readFileSync(path)) !== asText(contents));

if (argv.includes("--check") && stale.length) {
  stderr.write(`Run "npm run build" in client-web, and commit:\n${stale.map(({ path }) => `${path}\n`).join("")}`);
  exit(1);
}
for (const { path, contents } of stale) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
