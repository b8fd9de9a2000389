"""Word families: the words of other classes that share a word's stem, such as success, succeed and successful."""

from collections import defaultdict

from recipes.folders import Folders, write_json
from recipes.wordnet import read_wordnet
from wordfit.language.forms import share_stem
from wordfit.language.vocabulary import ADJECTIVE, NOUN, TAGS, VERB, Vocabulary

MIN_COUNT, MOST_RELATIVES = 80, 5


def build_families(folders: Folders) -> None:
    """By written form, the commonest relative first."""
    wordnet = read_wordnet(folders.data, folders.work)
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    adverbs = set(vocabulary.other_words)
    senses = [
        (lemma, part[0].replace("s", ADJECTIVE), sense)
        for lemma, entry in wordnet.entries.items()
        for part, details in entry.items()
        for sense in details["sense"]
    ]
    owners = {sense["id"]: (lemma, word_class) for lemma, word_class, sense in senses}
    linked: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)
    for lemma, word_class, sense in senses:
        for other in (owners[link] for kind in ("derivation", "pertainym") for link in sense.get(kind, [])):
            if share_stem(lemma, other[0], min(4, len(lemma) - 1, len(other[0]) - 1)):
                linked[lemma, word_class].add(other)
                linked[other].add((lemma, word_class))

    def count(word: tuple[str, str]) -> int:
        number = vocabulary.number(*word) if word[1] in TAGS else None
        return 1000 * (word[1] == "r" and word[0] in adverbs) if number is None else vocabulary.counts[number]

    families: dict[str, list[str]] = defaultdict(list)
    for word in sorted(filter(count, linked), key=lambda word: (-count(word), word)):
        # An adjective and a verb, or a noun and an adverb, are mostly linked through a third word.
        further = {other for near in linked[word] for other in linked[near] if other[1] != "r" and word[1] != "r"}
        further = {other for other in further if len(word[0]) >= 5 and word[0][:5] == other[0][:5]}
        relatives = [other for other in linked[word] | further if other[1] != word[1] and count(other) >= MIN_COUNT]
        relatives.sort(key=lambda other: (-count(other) * (3 if other in linked[word] else 1), other))
        families[word[0]] += [lemma for lemma, _ in relatives if lemma != word[0]]
        if word[1] == NOUN and (plural := vocabulary.inflect(vocabulary.find(word[0], NOUN) or 0, "NNS")):
            verbs = (vocabulary.number(lemma, VERB) for lemma, word_class in relatives if word_class == VERB)
            families[plural] += [vocabulary.inflect(verb, "VBZ") for verb in verbs if verb is not None]
    kept = {form: [other for other in dict.fromkeys(others) if other != form] for form, others in families.items()}
    write_json(
        folders.work / "families.json", {form: others[:MOST_RELATIVES] for form, others in kept.items() if others}
    )
