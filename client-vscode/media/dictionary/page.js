/* global acquireVsCodeApi, document, window */
// Draws what src/dictionary.ts sends. Strings only ever become text nodes.
const SHOWN_PARTNERS = 12;
const SHOWN_MISTAKES = 5;
const FREQUENCIES = ["rare", "not common", "quite common", "common", "very common"];

const vscode = acquireVsCodeApi();
const [form, input, status, main] = ["form", "input", "[role=status]", "main"].map((it) => document.querySelector(it));

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

const note = (text, tag = "span") => text && element(tag, { className: "note" }, text);
const lookUp = (word) => vscode.postMessage({ type: "lookUp", word });

/** One stop for the Tab key; the arrow keys move within it. */
function toolbar(label, buttons) {
  const group = element("div", { className: "words", role: "toolbar", ariaLabel: label }, buttons);
  const stopAt = (stop) => buttons.forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
  stopAt(buttons[0]);
  group.addEventListener("focusin", ({ target }) => stopAt(target));
  group.addEventListener("keydown", (event) => {
    const columns = window.getComputedStyle(group).gridTemplateColumns.split(" ").length;
    const step = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: columns, ArrowUp: -columns }[event.key];
    if (!step) return;
    event.preventDefault();
    const shown = buttons.filter((button) => !button.hidden);
    shown[shown.indexOf(event.target) + step]?.focus();
  });
  return group;
}

function partnerButton(partner, { word, word_class }) {
  const about = [FREQUENCIES[partner.frequency - 1], partner.level && `level ${partner.level}`].filter(Boolean);
  const entry = { word, word_class };
  const chosen = { word: partner.word, word_class: partner.word_class };
  const bar = FREQUENCIES.map((_, step) => element("i", { className: step < partner.frequency ? "on" : "" }));
  return element(
    "button",
    {
      title: `Put "${partner.word}" in your essay (${about.join(", ")})`,
      ariaLabel: `Insert ${partner.word}, ${about.join(", ")}`,
      onclick: () => vscode.postMessage({ type: "insert", partner: chosen, entry }),
    },
    element("span", { className: "bar" }, bar),
    element("span", {}, partner.word),
    note(partner.level),
  );
}

function partnersOfClass(wordClass, sense, entry) {
  const buttons = sense.partners.filter((it) => it.word_class === wordClass).map((it) => partnerButton(it, entry));
  const rest = buttons.slice(SHOWN_PARTNERS);
  if (!buttons.length) return [];
  if (rest.length) {
    const showRest = (shown) => rest.forEach((button) => (button.hidden = !shown));
    const more = element("button", { className: "link" }, `${rest.length} more…`);
    more.onclick = () => {
      showRest(true);
      rest[0].focus();
      more.hidden = true;
    };
    showRest(false);
    buttons.push(more);
  }
  return [element("h3", {}, `${wordClass}s`), toolbar(`${wordClass}s that go with ${entry.word}`, buttons)];
}

function senseSection(sense, number, entry) {
  const { definition, example } = sense;
  return element(
    "section",
    { className: sense.in_use ? "in-use" : "" },
    sense.in_use && entry.senses.length > 1 && element("p", { className: "badge" }, "Likely meaning in your sentence"),
    element("h2", {}, `${number}. ${definition ?? "various uses"}`),
    example && element("p", {}, element("q", {}, example.text), " ", note(`(${example.credit})`)),
    ["adjective", "verb", "noun"].flatMap((wordClass) => partnersOfClass(wordClass, sense, entry)),
  );
}

function mistakesSection(mistakes) {
  const items = mistakes.map(({ wrong, right, reason }) => {
    const better = element("strong", {}, right.join(" / "));
    return element("li", {}, "Not ", element("s", {}, wrong), " but ", better, ". ", note(reason));
  });
  const rest = items.splice(SHOWN_MISTAKES);
  const more = rest.length && element("details", {}, element("summary", {}, `${rest.length} more…`));
  if (more) more.append(element("ul", {}, rest));
  return element("section", {}, element("h2", {}, "Common mistakes"), element("ul", {}, items), more);
}

function article(entry) {
  const about = [entry.word_class, entry.level].filter(Boolean).join(", ");
  const hasPartners = entry.senses.some((sense) => sense.partners.length);
  return element(
    "article",
    {},
    element("h1", { tabIndex: -1 }, entry.word, " ", note(about)),
    entry.senses.map((sense, place) => senseSection(sense, place + 1, entry)),
    !hasPartners && element("p", {}, "Wordfit has seen too few uses of this word to say what goes with it."),
    entry.mistakes.length && mistakesSection(entry.mistakes),
  );
}

function message({ word, waiting, problem, spellings, entries }) {
  if (waiting) return "Looking it up…";
  if (problem) return problem;
  if (entries?.length) {
    return "Click a word to put it in your essay. More bars mean a more common pair. A1 is easiest, C2 hardest.";
  }
  if (!word) return "Type a word to see which words go with it.";
  const advice = spellings.length ? "Did you mean:" : "It has English nouns, adjectives and verbs.";
  return `"${word}" is not in the dictionary. ${advice}`;
}

function draw(state) {
  const { word, entries = [], spellings = [] } = state;
  const guesses = spellings.map((it) => element("button", { className: "link", onclick: () => lookUp(it) }, it));
  input.value = word;
  status.textContent = message(state);
  main.replaceChildren(
    ...entries.map(article),
    guesses.length ? toolbar("Nearest spellings", guesses) : "",
    entries.length ? note("Definitions: Open English WordNet, CC BY 4.0.", "p") : "",
  );
  window.scrollTo(0, 0);
  if (document.hasFocus()) takeFocus();
}

function takeFocus() {
  (main.querySelector("h1, button") ?? input).focus({ preventScroll: true });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  lookUp(input.value.trim());
});
window.addEventListener("keydown", ({ key }) => key === "Escape" && vscode.postMessage({ type: "leave" }));
window.addEventListener("focus", () => document.activeElement === document.body && takeFocus());
window.addEventListener("message", ({ data }) => draw(data));
vscode.postMessage({ type: "ready" });
