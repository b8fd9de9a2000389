import { type ConfigurationChangeEvent, type Uri, workspace } from "vscode";

const SECTION = "wordfit";
const CHECKING = ["engine", "sensitivity", "severity", "exclude", "hints", "kinds_off"];
// package.json restricts these, so VS Code leaves out an untrusted folder's values.
const PATHS = ["python", "pipeline", "baseModel"] as const;

/**
 * Only what the user has set, since it overrides wordfit.toml. VS Code stores no value that equals its default, so
 * each default in package.json is null or empty.
 */
export function chosenSettings(resource?: Uri): Record<string, unknown> {
  const settings = workspace.getConfiguration(SECTION, resource && fileOf(resource));
  const chosen = CHECKING.filter((name) => {
    const levels = settings.inspect(name);
    const isSet = (levels?.workspaceFolderValue ?? levels?.workspaceValue ?? levels?.globalValue) !== undefined;
    return isSet && settings.get(name) !== null;
  });
  return Object.fromEntries(chosen.map((name) => [name, settings.get(name)]));
}

/** A notebook's cell is in no folder, but its notebook is. */
function fileOf(resource: Uri): Uri {
  if (resource.scheme !== "vscode-notebook-cell") return resource;
  return workspace.notebookDocuments.find(({ uri }) => uri.path === resource.path)?.uri ?? resource;
}

/** The chosen settings that the command line takes too. */
export function checkingArguments(resource: Uri): string[] {
  const { engine, sensitivity, hints, kinds_off: kindsOff } = chosenSettings(resource);
  return [
    // As in the editor, the light engine stands in for a full one that is not downloaded.
    ...(engine === undefined ? [] : [`--engine=${engine === "light" ? "light" : "auto"}`]),
    ...(typeof sensitivity === "string" ? [`--sensitivity=${sensitivity}`] : []),
    ...(typeof hints === "boolean" ? [hints ? "--hints" : "--no-hints"] : []),
    ...(Array.isArray(kindsOff) ? kindsOff.map((kind) => `--kind-off=${kind}`) : []),
  ];
}

export function pathSetting(name: (typeof PATHS)[number]): string {
  return String(workspace.getConfiguration(SECTION).get<string>(name) ?? "").trim();
}

export function modelArguments(): string[] {
  const folders = { "--pipeline": pathSetting("pipeline"), "--base-model": pathSetting("baseModel") };
  return Object.entries(folders).flatMap(([option, folder]) => (folder ? [`${option}=${folder}`] : []));
}

export function needsRestart(change: ConfigurationChangeEvent): boolean {
  return PATHS.some((name) => change.affectsConfiguration(`${SECTION}.${name}`));
}
