"""Build the vocabulary: the words of WordNet and the lexicon that the corpus uses, with their forms."""

from collections import Counter
from dataclasses import fields
from pathlib import Path

from lemminflect import getAllInflections, getAllInflectionsOOV
from tqdm import tqdm

from recipes.corpus import read_shard
from recipes.easy_words import cefr_rows
from recipes.folders import LEXICON, Folders, read_json, write_json
from recipes.lexicon.pair_source import read_pair_rules
from recipes.spelling import article_exceptions, british_lemmas
from recipes.wordnet import WordNet, read_wordnet
from wordfit.language.content_words import GRAMMATICAL_ADJECTIVES
from wordfit.language.vocabulary import ADJECTIVE, CLASS_OF_TAG, NOUN, OBJECT_PRONOUNS, TAGS, VERB, Vocabulary

MIN_COUNT = 15
MIN_PHRASE_COUNT = 60
_USUAL_FORMS = {("person", "NNS"): "people", ("get", "VBN"): "got", ("lie", "VBN"): "lain"}
_OFFENSIVE_SYNSETS = {"06730109-n", "07139048-n", "06731706-n"}  # disparagement, obscenity, ethnic slur
_CEFR_CLASSES = {"adjective": ADJECTIVE, "noun": NOUN, "verb": VERB}

Entry = tuple[str, str]  # lemma and class
Spelt = dict[Entry, tuple[list[str], list[str]]]  # the results of `_forms`


def build_vocabulary(folders: Folders) -> None:
    wordnet, uses = read_wordnet(folders.data, folders.work), _count_uses(folders)
    levels, british = _read_levels(folders), british_lemmas(wordnet, uses)
    wanted = {
        (british.get(entry, entry[0]), entry[1]) for entry in _lexicon_words(folders.sources / "lexicon") | set(levels)
    }
    spelt = {entry: _forms(entry, uses) for entry in _possible_words(wordnet, uses) | wanted | set(british)}
    totals: Counter[Entry] = Counter()
    for (lemma, word_class), (forms, others) in spelt.items():
        if " " not in lemma:
            total = sum(uses[f"{form} {word_class}"] for form in {*forms, *others})
            totals[british.get((lemma, word_class), lemma), word_class] += total
    kept = {entry for entry, total in totals.items() if total >= MIN_COUNT or entry in wanted}
    kept -= _mere_forms(kept, spelt, totals)
    phrases, separable = _phrases(kept, wanted, spelt, uses)
    totals.update(phrases)
    entries = sorted(kept | set(phrases), key=lambda entry: (-totals[entry], entry))
    numbers = {entry: number for number, entry in enumerate(entries)}

    def forms_of(lemma: str, word_class: str) -> list[str]:
        head, space, rest = lemma.partition(" ")
        return [
            form and form + space + rest
            for form in (spelt.get((head, word_class)) or _forms((head, word_class), uses))[0]
        ]

    all_forms = [forms_of(*entry) for entry in entries]
    other_forms, respelt = _variant_forms(numbers, spelt, british)
    vocabulary = Vocabulary(
        lemmas=[lemma for lemma, _ in entries],
        classes="".join(word_class for _, word_class in entries),
        counts=[totals[entry] for entry in entries],
        levels=[levels.get((lemma.partition(" ")[0], word_class), 7) for lemma, word_class in entries],
        forms=all_forms,
        other_forms=other_forms,
        british=respelt,
        spelling_votes=_spelling_votes(respelt),
        separable=sorted(numbers[entry] for entry in separable),
        unfit=_unfit(entries, wordnet, levels),
        article_exceptions=article_exceptions(
            wordnet, (form for forms in all_forms for form in forms if form.isalpha())
        ),
        other_words=sorted(use[:-2] for use, count in uses.items() if use.endswith(" -") and count >= 100),
    )
    stored = {field.name: getattr(vocabulary, field.name) for field in fields(vocabulary) if field.init}
    write_json(folders.built / "vocabulary.json.xz", stored)


def _variant_forms(
    numbers: dict[Entry, int], spelt: Spelt, british: dict[Entry, str]
) -> tuple[dict[str, dict[str, int]], dict[str, dict[str, str]]]:
    """By class: the other forms that each word is known by, and the British spelling of each American form."""
    other_forms: dict[str, dict[str, int]] = {word_class: {} for word_class in TAGS}
    respelt: dict[str, dict[str, str]] = {word_class: {} for word_class in TAGS}
    for entry in filter(spelt.__contains__, numbers):
        for form in spelt[entry][1]:
            other_forms[entry[1]].setdefault(form, numbers[entry])
            if (single := form.replace("lled", "led").replace("lling", "ling")) in spelt[entry][0]:
                respelt[entry[1]][single] = form
    for (lemma, word_class), american in british.items():
        if (american, word_class) in numbers:
            forms = [form for group in spelt[lemma, word_class] for form in group if form]
            other_forms[word_class].update(dict.fromkeys(forms, numbers[american, word_class]))
            for form in filter(None, spelt[american, word_class][0]):
                variant = (
                    lemma if form == american else next((f for f in forms if f != lemma and f[-1] == form[-1]), form)
                )
                if variant != form:
                    respelt[word_class][form] = variant
    return other_forms, respelt


def _count_uses(folders: Folders) -> Counter[str]:
    """Counts of "form class", "form tag" and "verb-form particle prt|prep"."""
    copy = folders.work / "uses.json"
    if not copy.exists():
        tagged: Counter[tuple[str, str, str]] = Counter()
        uses: Counter[str] = Counter()
        for shard in tqdm(folders.shards(), "count word forms"):
            for parse in read_shard(shard):
                tagged.update(zip(parse.words, parse.tags, parse.deps, strict=True))
                for token, dep in enumerate(parse.deps):
                    head = parse.heads[token]
                    if dep == "prt" or (dep == "prep" and head == token - 1 and parse.tags[head][0] == "V"):
                        uses[f"{parse.words[head]} {parse.words[token]} {dep}".lower()] += 1
        for (word, tag, dep), count in tagged.items():
            if word.islower() and word.isascii() and word.isalpha() and tag not in ("FW", "NNP", "NNPS", "XX"):
                uses[f"{word} {ADJECTIVE if dep == 'amod' else CLASS_OF_TAG.get(tag, '-')}"] += count
                uses[f"{word} {tag}"] += count
        write_json(copy, {use: count for use, count in uses.items() if count > 1})
    return Counter(read_json(copy))


def _read_levels(folders: Folders) -> dict[Entry, int]:
    levels: dict[Entry, int] = {}
    for lemma, part, level in cefr_rows(folders.data):
        if part in _CEFR_CLASSES and lemma.isascii() and lemma.isalpha() and lemma.islower():
            levels.setdefault((lemma, _CEFR_CLASSES[part]), level)
    return levels


def _lexicon_words(lexicon: Path) -> set[Entry]:
    words = {(pronoun, NOUN) for pronoun in OBJECT_PRONOUNS}
    for rule in read_pair_rules(lexicon):
        words |= {(lemma, rule.word_class) for lemma in (rule.wrong, *rule.right)}
    return words | {(lemma.partition(" ")[0], word_class) for lemma, word_class in words}


def _possible_words(wordnet: WordNet, uses: Counter[str]) -> set[Entry]:
    plain = [lemma for lemma in wordnet.entries if lemma.isalpha() and lemma.islower() and len(lemma) > 1]
    words = {(lemma, word_class) for lemma in plain for word_class in TAGS if wordnet.senses(lemma, word_class)}
    for lemma, word_class in list(words):
        if word_class == VERB:
            participles = _regular_forms(lemma, VERB)[3:]
            words |= {(form, ADJECTIVE) for form in participles if uses[f"{form} {ADJECTIVE}"] >= 2 * MIN_COUNT}
    return words


def _spellings(lemma: str, word_class: str) -> dict[str, tuple[str, ...]]:
    part = {ADJECTIVE: "ADJ", NOUN: "NOUN", VERB: "VERB"}[word_class]
    # Guessing is safe for nouns and verbs, but invents "beautifuler".
    known = getAllInflections(lemma, part) or ({} if word_class == ADJECTIVE else getAllInflectionsOOV(lemma, part))
    return {"VBN": known.get("VBD", ())} | known | {TAGS[word_class][0]: (lemma,)}


def _regular_forms(lemma: str, word_class: str) -> list[str]:
    spellings = _spellings(lemma, word_class)
    return [(spellings.get(tag) or ("",))[0] for tag in TAGS[word_class]]


def _forms(entry: Entry, uses: Counter[str]) -> tuple[list[str], list[str]]:
    """The form that the corpus prefers for each tag, and the others."""
    lemma, word_class = entry
    spellings = _spellings(lemma, word_class)
    options = [[form for form in spellings.get(tag, ()) if form.isalpha() or form == lemma] for tag in TAGS[word_class]]
    forms = [
        max(
            choices,
            key=lambda form: uses[f"{form} {tag}"] * (0.3 if form.endswith(("lled", "lling")) else 1),
            default="",
        )
        for tag, choices in zip(TAGS[word_class], options, strict=True)
    ]
    if word_class == NOUN and uses[f"{forms[1]} NNS"] < min(150, 0.015 * uses[f"{lemma} NN"]):
        forms[1] = ""  # uncountable
    if word_class == ADJECTIVE and uses[f"{forms[1]} JJR"] + uses[f"{forms[2]} JJS"] < 3 + 0.003 * uses[f"{lemma} JJ"]:
        forms[1:] = ["", ""]
    forms = [_USUAL_FORMS.get((lemma, tag), form) for tag, form in zip(TAGS[word_class], forms, strict=True)]
    return forms, sorted({form for choices in options for form in choices} - set(forms))


def _mere_forms(kept: set[Entry], spelt: Spelt, totals: Counter[Entry]) -> set[Entry]:
    """WordNet also lists "bigger", "men" and "things", which are forms of other words here."""
    return {
        (form, word_class)
        for lemma, word_class in kept & set(spelt)
        for form in spelt[lemma, word_class][0][1:]
        if word_class != VERB
        and form not in (lemma, "people", "data", "media", "goods", "means", "news", "clothes", "economics", "physics")
        and totals[lemma, word_class] >= totals[form, word_class]
    }


def _phrases(
    kept: set[Entry], wanted: set[Entry], spelt: Spelt, uses: Counter[str]
) -> tuple[Counter[Entry], set[Entry]]:
    """Verbs with a particle or a preposition, and those of them that are separable."""
    verbs = sorted((entry for entry in kept & set(spelt) if entry[1] == VERB), key=lambda e: (uses[f"{e[0]} VB"], e))
    lemma_of = {form: entry[0] for entry in verbs for form in spelt[entry][0]}
    counts: dict[str, Counter[Entry]] = {"prt": Counter(), "prep": Counter()}
    for use, count in uses.items():
        form, *rest = use.split(" ")
        if len(rest) == 2 and form in lemma_of and rest[0].isalpha():
            counts[rest[1]][f"{lemma_of[form]} {rest[0]}", VERB] += count
    both = counts["prt"] + counts["prep"]
    chosen = {entry for entry in both if both[entry] >= MIN_PHRASE_COUNT or counts["prt"][entry] >= MIN_COUNT}
    chosen |= {entry for entry in wanted if " " in entry[0]}
    separable = {entry for entry in chosen if counts["prt"][entry] > counts["prep"][entry]}
    return Counter({entry: both[entry] for entry in chosen}), separable


def _spelling_votes(respelt: dict[str, dict[str, str]]) -> dict[str, int]:
    variants = [variant for table in respelt.values() for variant in table.items()]
    either = ("practic", "licens", "program", "analys")  # right in both varieties, in some class or sense
    votes = {american: -1 for american, _ in variants} | {british: 1 for _, british in variants}
    return {form: vote for form, vote in votes.items() if form.startswith("programme") or not form.startswith(either)}


def _unfit(entries: list[Entry], wordnet: WordNet, levels: dict[Entry, int]) -> list[int]:
    """WordNet calls even "teacher" disparaging, so a word that learners are taught is barred only by our own list."""
    listed = (LEXICON / "never-suggest.list").read_text(encoding="utf-8").partition("\n")[2].split()
    barred = {*listed, *GRAMMATICAL_ADJECTIVES, *OBJECT_PRONOUNS, "be"}
    return [
        number
        for number, (lemma, word_class) in enumerate(entries)
        if lemma.partition(" ")[0] in barred
        or any(
            _OFFENSIVE_SYNSETS.intersection(wordnet.synsets[sense["synset"]].get("exemplifies", []))
            for sense in wordnet.senses(lemma, word_class)[:1]
            if (lemma, word_class) not in levels
        )
    ]
