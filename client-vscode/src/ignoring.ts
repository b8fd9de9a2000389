import { basename } from "node:path";
import { commands, languages, Uri, window } from "vscode";
import { asText } from "./notices";
import { PROSE } from "./prose";
import type { Server } from "./server";

const STOP_IGNORING = "wordfit.stopIgnoring";

/** A line of an ignore list, as the server describes it. */
export interface Ignored {
  words: string;
  place: string | null;
  line: string;
  folder: string | null;
  document: string | null;
}

export async function offerUndo(entry: Ignored): Promise<void> {
  const message = `Wordfit now ignores "${entry.words}" ${scope(entry)}.`;
  const chosen = await window.showInformationMessage(asText(message), "Undo", "Ignored words");
  if (chosen === "Undo") await commands.executeCommand(STOP_IGNORING, entry);
  else if (chosen) await commands.executeCommand("wordfit.showIgnoredWords");
}

export async function showIgnoredWords(server: Server): Promise<void> {
  const document = window.activeTextEditor?.document;
  const uri = document && languages.match(PROSE, document) ? document.uri.toString() : null;
  const entries = await server.ask<Ignored[]>("wordfit.ignored", uri);
  if (!entries) return;
  if (!entries.length) return void window.showInformationMessage("You have not ignored any words.");
  const chosen = await window.showQuickPick(
    entries.map((entry) => ({ label: entry.words, description: scope(entry), detail: entry.place ?? "", entry })),
    { title: "Ignored words", placeHolder: "Choose one, and Wordfit will check it again", matchOnDescription: true },
  );
  if (!chosen) return;
  await server.ask(STOP_IGNORING, chosen.entry);
  window.setStatusBarMessage(`Wordfit checks "${chosen.label}" again.`, 5000);
}

function scope({ folder, document, place }: Ignored): string {
  if (document) return `at one place in ${basename(Uri.parse(document).path)}`;
  if (place) return "among these words";
  return folder ? `in the folder "${basename(folder) || folder}"` : "everywhere";
}
