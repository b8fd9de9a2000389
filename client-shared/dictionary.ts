// The dictionary's view, for VS Code and the browser page. Strings only ever become text nodes.

/** These four are as `wordfit lookup --format json` prints them. */
export interface Partner {
  phrase: string;
  heading: string;
  frequency: number;
  level: string | null;
}

export interface Sense {
  definition: string | null;
  example: { text: string; credit: string } | null;
  in_use: boolean;
  partners: Partner[];
  countability: string | null;
  credit: string | null;
}

export interface Mistake {
  wrong: string;
  right: string[];
  reason: string;
}

export interface Entry {
  word: string;
  word_class: string;
  level: string | null;
  senses: Sense[];
  mistakes: Mistake[];
}

/** A look-up, under way or answered. With no word, the view asks for one. */
export interface Shown {
  word: string;
  waiting?: boolean;
  problem?: string;
  entries?: Entry[];
  spellings?: string[];
}

/** One phrase of one entry. */
export interface Choice {
  headword: string;
  word_class: string;
  phrase: string;
}

/** What a choice does to the essay's sentence, or else why it cannot go there. */
export interface Effect {
  preview?: { before: string; removed: string; added: string; after: string } | null;
  problem?: string | null;
}

export interface Host {
  /** The host answers by calling `show`. */
  lookUp(word: string): void;
  /** Changes nothing. */
  preview(choice: Choice): Promise<Effect>;
  insert(choice: Choice): Promise<Effect>;
}

type Child = Node | string | false | null | undefined;

const SHOWN_PARTNERS = 10;
const SHOWN_MISTAKES = 5;
const PREVIEW_DELAY_MS = 120; // a pointer that only passes by asks for nothing
const FREQUENCIES = ["rare", "not common", "quite common", "common", "very common"];
const POINT = "Point at a phrase to see it in your sentence. Click to put it there.";
const NO_ANSWER = "Wordfit did not answer. Try again.";

export class DictionaryView {
  private readonly input = element("input", {
    ariaLabel: "Word to look up",
    placeholder: "Type a word or a phrase",
    spellcheck: false,
    autocapitalize: "off",
    required: true,
  });
  private readonly status = element("p", { className: "wd-note", role: "status" });
  private readonly results = element("div", {});
  private readonly effect = element("p", { className: "wd-effect", ariaLive: "polite", ariaAtomic: "true" });
  private latest?: Choice; // an answer about any other comes too late
  private tapped?: Choice;
  private inserting = false;

  /** `headingLevel` is that of a headword. */
  constructor(
    private readonly root: HTMLElement,
    private readonly host: Host,
    private readonly headingLevel: 1 | 2 | 3 = 1,
  ) {
    const form = element("form", { role: "search" }, this.input, element("button", {}, "Look up"));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      host.lookUp(this.input.value.trim());
    });
    root.classList.add("wordfit-dictionary");
    root.replaceChildren(form, this.status, this.results, this.effect);
    this.show({ word: "" });
  }

  show(shown: Shown): void {
    const { word, entries = [], spellings = [] } = shown;
    const hadFocus = document.hasFocus() && this.root.contains(document.activeElement);
    const guesses = spellings.map((guess) => link(guess, () => this.host.lookUp(guess)));
    const senses = entries.flatMap((entry) => entry.senses);
    const credits = [...new Set(senses.flatMap((sense) => sense.credit ?? []))];
    this.input.value = word;
    this.status.textContent = message(shown);
    this.results.replaceChildren(
      ...entries.map((entry) => this.article(entry)),
      guesses.length ? toolbar("Nearest spellings", guesses) : "",
      credits.length ? element("p", { className: "wd-note" }, `Definitions: ${credits.join("; ")}.`) : "",
    );
    this.effect.hidden = !senses.some((sense) => sense.partners.length);
    this.forgetPreview();
    if (hadFocus) this.focus();
  }

  /** Moves to the entry, or else to the search box. */
  focus(): void {
    (this.results.querySelector<HTMLElement>(".wd-headword, button") ?? this.input).focus({ preventScroll: true });
  }

  /** For when the essay or its cursor has changed. */
  forgetPreview(): void {
    this.latest = this.tapped = undefined;
    this.effect.replaceChildren(note(POINT));
  }

  private heading(depth: 0 | 1 | 2, className: string, ...children: Child[]): HTMLElement {
    return element(`h${this.headingLevel + depth}` as "h1", { className }, ...children);
  }

  private article(entry: Entry): HTMLElement {
    const about = [entry.word_class, entry.level].filter(Boolean).join(", ");
    const headword = this.heading(0, "wd-headword", entry.word, " ", note(about));
    const isBare = !entry.senses.some((sense) => sense.partners.length || sense.definition);
    headword.tabIndex = -1;
    return element(
      "article",
      {},
      headword,
      ...entry.senses.map((sense, place) => this.sense(sense, place + 1, entry)),
      isBare && element("p", {}, "Wordfit has seen too few uses of this word to say what goes with it."),
      entry.mistakes.length > 0 && this.mistakes(entry.mistakes),
    );
  }

  private sense(sense: Sense, number: number, entry: Entry): HTMLElement {
    const { definition, example, countability, partners } = sense;
    const isOneOfMany = entry.senses.length > 1;
    const title = definition ? `${isOneOfMany ? `${number}. ` : ""}${definition}` : "More phrases";
    const groups = [...new Set(partners.map((partner) => partner.heading))].flatMap((heading) => {
      const buttons = partners.filter((it) => it.heading === heading).map((it) => this.partner(it, entry));
      return [this.heading(2, "wd-group", heading), toolbar(`${entry.word}: ${heading}`, shortened(buttons))];
    });
    return element(
      "section",
      { className: sense.in_use ? "wd-in-use" : "" },
      sense.in_use && isOneOfMany && element("p", { className: "wd-badge" }, "Likely meaning in your sentence"),
      this.heading(1, "wd-sense", title, countability && " ", countability && note(`(${countability})`)),
      example && element("p", {}, element("q", {}, example.text), " ", note(`(${example.credit})`)),
      ...groups,
    );
  }

  private partner({ phrase, frequency, level }: Partner, entry: Entry): HTMLButtonElement {
    const choice = { headword: entry.word, word_class: entry.word_class, phrase };
    const about = [level, FREQUENCIES[frequency - 1]].filter(Boolean).join(", "); // as shown, for voice control
    const bar = FREQUENCIES.map((_, step) => element("i", { className: step < frequency ? "wd-on" : "" }));
    const button = element(
      "button",
      { ariaLabel: `Insert ${phrase}, ${about}` },
      element("span", { className: "wd-bar", title: about }, ...bar),
      element("span", {}, phrase),
      " ",
      level && note(level),
    );
    let byFinger = false;
    button.addEventListener("pointerdown", ({ pointerType }) => (byFinger = pointerType === "touch"));
    button.addEventListener("pointerenter", () => void this.preview(choice));
    button.addEventListener("focus", () => void this.preview(choice));
    button.addEventListener("click", ({ detail }) => {
      // A finger cannot point, so its first tap only shows the effect.
      if (byFinger && detail > 0 && this.tapped !== choice) void this.preview((this.tapped = choice));
      else if (detail < 2 || byFinger) void this.insert(choice);
    });
    return button;
  }

  private async preview(choice: Choice): Promise<void> {
    this.latest = choice;
    await new Promise((resolve) => setTimeout(resolve, PREVIEW_DELAY_MS));
    const isWanted = () => this.latest === choice && !this.inserting;
    const effect = isWanted() && (await this.host.preview(choice).catch(() => ({ problem: NO_ANSWER })));
    if (effect && isWanted()) this.tell(this.tapped === choice ? "Tap again to write:" : "Click to write:", effect);
  }

  private async insert(choice: Choice): Promise<void> {
    if (this.inserting) return;
    this.inserting = true;
    const effect = await this.host.insert(choice).catch(() => ({ problem: NO_ANSWER }));
    this.inserting = false;
    this.forgetPreview();
    this.tell("Done:", effect);
  }

  private tell(lead: string, { preview, problem }: Effect): void {
    if (!preview) return this.effect.replaceChildren(problem ?? NO_ANSWER);
    const { before, removed, added, after } = preview;
    // A screen reader would read the old words and the new as one sentence.
    const old = removed ? [element("del", { ariaHidden: "true" }, removed), " "] : [];
    this.effect.replaceChildren(note(lead), " ", before, ...old, element("ins", {}, added), after);
  }

  private mistakes(mistakes: Mistake[]): HTMLElement {
    const items = mistakes.map(({ wrong, right, reason }) => {
      const better = element("strong", {}, right.join(" / "));
      return element("li", {}, "Not ", element("s", {}, wrong), " but ", better, ". ", note(reason));
    });
    const rest = items.splice(SHOWN_MISTAKES);
    return element(
      "section",
      {},
      this.heading(1, "wd-sense", "Common mistakes"),
      element("ul", {}, ...items),
      rest.length > 0 &&
        element("details", {}, element("summary", {}, `${rest.length} more…`), element("ul", {}, ...rest)),
    );
  }
}

function message({ word, waiting, problem, spellings, entries }: Shown): string {
  if (waiting) return "Looking it up…";
  if (problem) return problem;
  if (entries?.length) return "More bars mean a more common phrase. A1 words are the easiest, and C2 the hardest.";
  if (!word) return "Type a word to see which words go with it.";
  const advice = spellings?.length ? "Did you mean:" : "It has English nouns, adjectives, verbs and adverbs.";
  return `"${word}" is not in the dictionary. ${advice}`;
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

function note(text: string): HTMLElement {
  return element("span", { className: "wd-note" }, text);
}

function link(text: string, onclick: () => void): HTMLButtonElement {
  return element("button", { className: "wd-link", onclick }, text);
}

/** Hides all but the first few behind a last button. */
function shortened(buttons: HTMLButtonElement[]): HTMLButtonElement[] {
  const rest = buttons.slice(SHOWN_PARTNERS);
  if (rest.length < 2) return buttons;
  const more = link(`${rest.length} more…`, () => {
    rest.forEach((button) => (button.hidden = false));
    rest[0]?.focus();
    more.hidden = true;
  });
  rest.forEach((button) => (button.hidden = true));
  return [...buttons, more];
}

/** One stop for the Tab key; the arrow keys, Home and End move within it. */
function toolbar(label: string, buttons: HTMLButtonElement[]): HTMLElement {
  const group = element("div", { className: "wd-phrases", role: "toolbar", ariaLabel: label }, ...buttons);
  const stopAt = (stop: unknown) => buttons.forEach((button) => (button.tabIndex = button === stop ? 0 : -1));
  stopAt(buttons[0]);
  group.addEventListener("focusin", ({ target }) => stopAt(target));
  group.addEventListener("keydown", (event) => {
    const columns = getComputedStyle(group).gridTemplateColumns.split(" ").length;
    const shown = buttons.filter((button) => !button.hidden);
    const at = shown.findIndex((button) => button === event.target);
    const arrows = { ArrowRight: at + 1, ArrowLeft: at - 1, ArrowDown: at + columns, ArrowUp: at - columns };
    const places: Record<string, number> = { ...arrows, Home: 0, End: shown.length - 1 };
    const place = places[event.key];
    if (place === undefined) return;
    event.preventDefault();
    shown[place]?.focus();
  });
  return group;
}
