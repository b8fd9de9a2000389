"""Score the word vectors on gensim's bundled sets, as `wordfit similar` and `wordfit analogy` use them."""

from contextlib import suppress
from pathlib import Path

import numpy as np
from gensim.test.utils import datapath
from scipy.stats import spearmanr

from recipes.folders import Folders
from wordfit.explore.dictionary import Dictionary
from wordfit.explore.headwords import readings
from wordfit.explore.neighbours import analogy


def print_vector_scores(folders: Folders) -> None:
    print(vector_scores(Dictionary()))


def vector_scores(dictionary: Dictionary) -> dict[str, str]:
    return {
        "family": _family_accuracy(dictionary),
        "SimLex-999": _correlation(dictionary, "simlex999.txt"),
        "WordSim-353": _correlation(dictionary, "wordsim353.tsv"),
    }


def _family_accuracy(dictionary: Dictionary) -> str:
    """Of the questions whose four words are nouns of the dictionary."""
    vocabulary, right = dictionary.vocabulary, []
    section = Path(datapath("questions-words.txt")).read_text().partition(": family\n")[2].partition(":")[0]
    for line in section.splitlines():
        nouns = [vocabulary.find(word, "n") for word in line.split()]
        if len(lemmas := [vocabulary.lemmas[noun] for noun in nouns if noun is not None]) == len(set(lemmas)) == 4:
            a, b, c, answer = lemmas
            right.append(analogy(a, b, c, dictionary, count=1)[0].word == answer)
    return f"{np.mean(right):.3f} of {len(right)}"


def _correlation(dictionary: Dictionary, name: str) -> str:
    """Each word is taken in its commonest class."""
    ratings, cosines = [], []
    for line in Path(datapath(name)).read_text().lower().splitlines():
        if not line.startswith("#"):
            *pair, rating = line.split("\t")
            with suppress(IndexError):  # a word that the dictionary lacks
                first, second = (np.array(readings(word, dictionary.vocabulary)[0]) for word in pair)
                cosines.append(dictionary.embeddings.similarity(first, second))
                ratings.append(float(rating))
    return f"{spearmanr(ratings, cosines).statistic:.3f} of {len(ratings)}"
