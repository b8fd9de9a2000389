import { type CodeAction, CodeActionKind, commands, window } from "vscode";
import type { Server } from "./server";

// Short, because VS Code cuts a notification off after one line.
const NONE = "No other word to offer. Try an adjective, verb or noun.";

/** Opens VS Code's own menu on the server's better words. */
export async function findBetterWord(server: Server): Promise<void> {
  const editor = window.activeTextEditor;
  if (!editor || !(await server.running())) return;
  const kind = CodeActionKind.RefactorRewrite.value;
  // Asked first, because an empty menu says "No code actions for 'refactor.rewrite' available".
  const found = await commands.executeCommand<CodeAction[]>(
    "vscode.executeCodeActionProvider",
    editor.document.uri,
    editor.selection,
    kind,
  );
  if (found.length) await commands.executeCommand("editor.action.codeAction", { kind, apply: "never" });
  else void window.showInformationMessage(NONE);
}
