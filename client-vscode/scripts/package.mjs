// Builds wordfit.vsix, or the file named as the argument: the bundled client and the server's wheel.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import which from "which";

function buildWheel() {
  const uv = which.sync("uv", { nothrow: true });
  const python = process.platform === "win32" ? "python" : "python3";
  const [program, ...args] = uv
    ? [uv, "build", "--wheel", "--no-create-gitignore", "--out-dir", "dist", ".."]
    : [python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "dist", ".."];
  execFileSync(program, args, { stdio: "inherit" });
}

function writeLicences(bundledFiles) {
  const packages = new Set(bundledFiles.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const licences = [...packages].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, file), "utf8")}`;
  });
  // The wheel has these too, but nobody would look inside it.
  const notices = readdirSync("../notices").map((name) => `notices/${name}`);
  const ours = ["LICENSE", ...notices, "models/README.md", "models/senses.md"].map((file) =>
    readFileSync(join("..", file), "utf8"),
  );
  writeFileSync("dist/LICENSES.txt", [...ours, ...licences].join("\n\n----\n\n"));
}

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  external: ["vscode"],
  platform: "node",
  target: "node20",
  metafile: true,
});
await build({
  entryPoints: ["webview/dictionary.ts", "webview/dictionary.css"],
  outdir: "dist/webview",
  bundle: true,
  target: "chrome122",
});
writeLicences(Object.keys(metafile.inputs));
buildWheel();
await createVSIX({
  packagePath: process.argv[2] ?? "wordfit.vsix",
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
