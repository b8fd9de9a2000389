"""Draw A1 to B2 entries at random and print their senses and first partners, for a reader to judge."""

import random

from recipes.dictionary.written import read_written_entries
from recipes.folders import SEED, Folders
from wordfit.explore.entries import CLASS_NAMES
from wordfit.explore.store import plain_senses

OF_EACH_CLASS, PARTNERS = 15, 10


def print_entry_sample(folders: Folders) -> None:
    entries, chance = list(read_written_entries(sorted(folders.sources.glob("dictionary/*.txt")))), random.Random(SEED)
    for word_class, name in CLASS_NAMES.items():
        for entry in chance.sample([entry for entry in entries if entry.word_class == word_class], OF_EACH_CLASS):
            print(f"{entry.lemma} ({name})")
            left = PARTNERS
            for sense in plain_senses(entry.lemma, word_class):
                phrases = [partner.phrase for partner in sense.partners[:left]]
                left -= len(phrases)
                print(f"  {sense.definition} | {', '.join(phrases)}")
