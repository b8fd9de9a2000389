import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { env, Uri, window } from "vscode";
import { asText } from "./notices";
import { type Command, succeeds } from "./setup/programs";
import { windowsOpener } from "./windowsOpener";

const PAGE_LIFETIME_MS = 5 * 60_000;

/** In the program that the system has for its kind. `wordfit` is the command that runs Wordfit. */
export async function openFile(file: Uri, wordfit: Command): Promise<void> {
  const opened =
    process.platform === "win32"
      ? await succeeds(windowsOpener(wordfit, file.fsPath), new AbortController().signal)
      : await env.openExternal(file);
  if (!opened) void window.showWarningMessage(asText(`No program here can open ${file.fsPath}.`));
}

/** For a remote machine, whose files the user's browser cannot read. VS Code forwards the port. */
export async function openServedPage(html: string): Promise<void> {
  const path = `/${randomUUID()}`; // others on this machine must not read the essays
  const server = createServer(({ url }, response) => {
    if (url !== path) return response.writeHead(404).end();
    const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
    return response.writeHead(200, headers).end(html);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  setTimeout(() => server.close(), PAGE_LIFETIME_MS).unref();
  const page = Uri.parse(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`);
  const forwarded = await env.asExternalUri(page);
  // code-server's proxy leaves the path out.
  await env.openExternal(forwarded.path.endsWith(path) ? page : Uri.joinPath(forwarded, path));
}
