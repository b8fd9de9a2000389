const LANGUAGES = ["plaintext", "markdown", "latex", "tex", "html", "restructuredtext", "org", "typst", "git-commit"];

/** The documents that the server hears of. */
export const PROSE = [
  ...["file", "untitled"].flatMap((scheme) => LANGUAGES.map((language) => ({ scheme, language }))),
  { scheme: "vscode-notebook-cell", language: "markdown" },
];
