"""The mistakes that learners make with a word, from the lexicon."""

from wordfit.evidence.lexicon import Lexicon, Rule
from wordfit.explore.entries import Mistake
from wordfit.language.vocabulary import NOUN, Vocabulary


def mistakes_with(word: int, lexicon: Lexicon, vocabulary: Vocabulary) -> tuple[Mistake, ...]:
    """First where the word is the partner, then where it is the wrong word, then the right one."""
    rules = [rule for rule in lexicon.rules if rule.firm]
    found = [(rule, word) for rule in rules if word in rule.partners]
    found.sort(key=lambda entry: -vocabulary.counts[entry[0].wrong])
    own = [rule for rule in rules if rule.wrong == word] + [rule for rule in rules if rule.right[0] == word]
    found += [(rule, _plainest(rule.partners, vocabulary)) for rule in own]
    by_pair: dict[str, Mistake] = {}
    for rule, partner in found:
        mistake = mistake_of(rule, partner, vocabulary)
        by_pair.setdefault(mistake.wrong, mistake)
    return tuple(by_pair.values())


def mistake_of(rule: Rule, partner: int, vocabulary: Vocabulary) -> Mistake:
    lemmas = vocabulary.lemmas
    other = (partner in rule.plural_partners and vocabulary.inflect(partner, "NNS")) or lemmas[partner]
    wrong, *right = (
        f"{other} {lemmas[word]}" if vocabulary.classes[word] == NOUN else f"{lemmas[word]} {other}"
        for word in (rule.wrong, *rule.right)
    )
    return Mistake(wrong, tuple(right), rule.reason)


def _plainest(words: list[int], vocabulary: Vocabulary) -> int:
    return min(words, key=lambda word: (vocabulary.levels[word], -vocabulary.counts[word]))
