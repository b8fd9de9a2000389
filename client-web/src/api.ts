/** Requests to the server. */
import { signal } from "@preact/signals";
import type { Checked, Source } from "./answers";

/** Its message is for the user. */
export class Refusal extends Error {}
export class ServerGone extends Refusal {}

export const serverIsGone = signal(false);

export const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function lostConnection(error: unknown): never {
  if (error instanceof DOMException && error.name === "AbortError") throw error;
  serverIsGone.value = true;
  throw new ServerGone("Wordfit is not running. Start it, then try again.");
}

async function post(route: string, body: BodyInit, signal?: AbortSignal): Promise<Response> {
  for (;;) {
    const response = await fetch(`page/${route}`, { method: "POST", body, signal }).catch(lostConnection);
    serverIsGone.value = false;
    if (response.ok) return response;
    if (response.status !== 429) throw new Refusal((await response.text()).replace(/^Error: /, ""));
    await pause(1000 * (Number(response.headers.get("Retry-After")) || 1));
  }
}

export async function ask<T>(route: string, request: object = {}, signal?: AbortSignal): Promise<T> {
  return (await post(route, JSON.stringify(request), signal)).json().catch(lostConnection) as Promise<T>;
}

export async function askForFile(route: string, request: object, signal?: AbortSignal): Promise<Blob> {
  return (await post(route, JSON.stringify(request), signal)).blob().catch(lostConnection);
}

/** A short text has one stage. Leaving the loop early stops the server's work. */
export async function* stagesOfCheck(request: object, signal: AbortSignal): AsyncGenerator<Checked> {
  const response = await post("check", JSON.stringify(request), signal);
  if (response.headers.get("Content-Type") === "application/json") {
    yield (await response.json().catch(lostConnection)) as Checked;
    return;
  }
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  try {
    for (let chunk; !(chunk = await reader.read().catch(lostConnection)).done; ) {
      const lines = (unread + chunk.value).split("\n");
      unread = lines.pop()!;
      if (lines.length) yield JSON.parse(lines.at(-1)!) as Checked;
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** One line of JSON, then the file's bytes. A name in the address could end up in a proxy's log. */
export async function sendFile(route: string, request: object, file: File, signal?: AbortSignal): Promise<Blob> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal("Wordfit cannot read this file. If it was changed or moved, choose it again.");
  });
  const body = new Blob([JSON.stringify({ name: file.name, ...request }), "\n", bytes]);
  return (await post(route, body, signal)).blob().catch(lostConnection);
}

export async function readFile(file: File, purpose: "edit" | "report", signal?: AbortSignal): Promise<Source> {
  return JSON.parse(await (await sendFile("read", { purpose }, file, signal)).text()) as Source;
}
