"""Build the model-written examples of pairs, which stand in where the corpus has none."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from recipes.folders import Folders
from recipes.lexicon.classes import MAX_REASON, source_lines
from wordfit.evidence.lexicon import Lexicon
from wordfit.evidence.pattern_rules import PatternRules
from wordfit.evidence.shelf import Shelf, write_shelf
from wordfit.explore.examples import FILE_NAME, WRITTEN_FILE_NAME
from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB, Vocabulary

_CLASS_OF_FILE = {"adjectives": ADJECTIVE, "verbs": VERB}
_LINE = re.compile(rf"([a-z -]+) ([a-z-]+) \| ([^|]{{1,{MAX_REASON}}})")


def build_written_examples(folders: Folders) -> None:
    vocabulary, quoted = Vocabulary.load(folders.built / "vocabulary.json.xz"), Shelf(folders.built / FILE_NAME)
    table: dict[str, dict[str, str]] = defaultdict(dict)
    for noun, key, text in read_examples(folders.sources / "lexicon", vocabulary):
        table[noun][key] = text
    write_shelf(folders.built / WRITTEN_FILE_NAME, table)
    lemmas, fixes = vocabulary.lemmas, fixed_pairs(Lexicon.load(folders.built / "lexicon.json.xz"), vocabulary)
    keys = sorted((lemmas[noun], f"{vocabulary.classes[first]} {lemmas[first]}") for first, noun in fixes)
    pairs = [key in table[noun] or key in (quoted.get(noun) or {}) for noun, key in keys]
    patterns = [bool(rule.example) for rule in PatternRules.load(folders.built / "patterns.json.xz").rules]
    for name, shown in (("pairs", pairs), ("patterns", patterns), ("fixes in all", pairs + patterns)):
        print(f"{sum(shown) / max(1, len(shown)):.1%} of the lexicon's {len(shown)} {name} have an example")


def fixed_pairs(lexicon: Lexicon, vocabulary: Vocabulary) -> set[tuple[int, int]]:
    """Every pair that a rule offers, noun last."""
    return {
        (partner, right) if vocabulary.classes[right] == NOUN else (right, partner)
        for rule in lexicon.rules
        for right in rule.right
        for partner in rule.partners
    }


def read_examples(lexicon: Path, vocabulary: Vocabulary) -> Iterator[tuple[str, str, str]]:
    """Each noun, its partner as in "a heavy", and the sentence. Ends with a ValueError that has every fault."""
    faults, other_forms = [], defaultdict(list)
    for forms in vocabulary.other_forms.values():
        for form, word in forms.items():
            other_forms[word].append(form)

    def holds(text: str, lemma: str, word_class: str) -> bool:
        """A particle may stand apart from its verb."""
        head, *particles = lemma.split()
        word = vocabulary.number(head, word_class)
        forms = [head] if word is None else filter(None, [*vocabulary.forms[word], *other_forms[word]])
        return all(re.search(rf"\b(?:{each})\b", text, re.IGNORECASE) for each in ["|".join(forms), *particles])

    for name, word_class in _CLASS_OF_FILE.items():
        for place, line in source_lines(lexicon / "examples" / f"{name}.txt"):
            if not (match := _LINE.fullmatch(line)):
                faults.append(f"{place}: expected 'heavy rain | Heavy rain fell all night.'")
            elif not (holds(match[3], match[1], word_class) and holds(match[3], match[2], NOUN)):
                faults.append(f"{place}: the example does not hold its pair")
            else:
                yield match[2], f"{word_class} {match[1]}", match[3]
    if faults:
        raise ValueError("\n".join(faults))
