import { window } from "vscode";
import { MessageType } from "vscode-languageclient";
import { asText, type Button, pressed, showFailure } from "./notices";

const download = (title: string): Button => ({ title, command: "wordfit.downloadFullEngine" });
const useCopy = (setting: string): Button => ({
  title: "I have a copy",
  command: "workbench.action.openSettings",
  args: [setting],
});
export const TRY_AGAIN: Button = { title: "Try again", command: "wordfit.restart" };

const BUTTONS = {
  "set-up": [download("Download")],
  "fetch-base-model": [download("Try again"), useCopy("wordfit.baseModel")],
  "fetch-pipeline": [TRY_AGAIN, useCopy("wordfit.pipeline")],
};

type Remedy = keyof typeof BUTTONS;

/** The server gives the cause, and names the remedy. Here the remedy becomes buttons. */
export interface ServerProblem {
  type?: MessageType;
  message: string;
  remedy?: Remedy | null;
}

export async function showProblem({ type = MessageType.Error, message, remedy }: ServerProblem, retry = TRY_AGAIN) {
  const buttons = remedy ? BUTTONS[remedy] : undefined;
  if (type === MessageType.Error) await showFailure(asText(message), ...(buttons ?? [retry]));
  else await pressed(window.showWarningMessage(asText(message), ...(buttons ?? [])));
}

/** The last thing that `wordfit --name-remedies` said. */
export function problemIn(output: string): ServerProblem {
  const line = output.trim().split(/\r?\n/).at(-1) || "Wordfit could not write the report.";
  const remedy = (Object.keys(BUTTONS) as Remedy[]).find((name) => line.endsWith(` [${name}]`));
  return { message: line.replace(/^wordfit: /, "").replace(` [${remedy}]`, ""), remedy };
}
