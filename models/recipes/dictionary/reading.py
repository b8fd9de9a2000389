"""Draw common nouns at random and print their top partners, for a reader to judge."""

import random

from recipes.folders import SEED, Folders
from wordfit.explore.dictionary import Dictionary
from wordfit.language.vocabulary import NOUN, OBJECT_PRONOUNS

COMMON, DRAWN, PARTNERS = 1000, 50, 10


def print_partner_sample(folders: Folders) -> None:
    dictionary = Dictionary()
    vocabulary = dictionary.vocabulary
    nouns = [n for n in range(len(vocabulary)) if vocabulary.classes[n] == NOUN]
    nouns = sorted(
        (n for n in nouns if vocabulary.lemmas[n] not in OBJECT_PRONOUNS), key=lambda n: -vocabulary.counts[n]
    )
    for noun in random.Random(SEED).sample(nouns[:COMMON], DRAWN):
        entry = dictionary.look_up(vocabulary.lemmas[noun], word_class=NOUN)[0]
        partners = dict.fromkeys(f"{p.word} ({p.word_class[0]})" for sense in entry.senses for p in sense.partners)
        print(f"{entry.word}: {', '.join(list(partners)[:PARTNERS])}")
