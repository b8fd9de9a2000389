"""Choose one example sentence for each pair."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from recipes.corpus import read_shard, source_of
from recipes.dictionary.quotable import QUOTED_SOURCES, Quotable
from recipes.folders import Folders
from recipes.lexicon.written_examples import fixed_pairs
from wordfit.evidence.counts import PairCounts
from wordfit.evidence.lexicon import Lexicon
from wordfit.evidence.shelf import write_shelf
from wordfit.explore.examples import FILE_NAME, packed
from wordfit.language.pairs import Construction
from wordfit.language.vocabulary import Vocabulary

MAX_COST, MAX_COST_OF_WANTED = 8.0, 13.0
MIN_COUNT, TYPICAL_COUNT = 3, 12  # a rarer pair may be its writer's slip
_CONSTRUCTION_COSTS: dict[int, float] = {
    Construction.PREDICATIVE: 2.5,
    Construction.PASSIVE: 2.5,
    Construction.RELATIVE: 5.0,
}


class Quote(NamedTuple):
    cost: float
    text: str
    source: str


def build_examples(folders: Folders) -> None:
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    counts = PairCounts.load(folders.built / "counts.npz", vocabulary)
    lexicon = Lexicon.load(folders.built / "lexicon.json.xz")
    best = _best_quotes(folders, Quotable(vocabulary, lexicon))
    fixes = fixed_pairs(lexicon, vocabulary)
    firsts, nouns = np.array(list(best)).T
    seen = counts.of(firsts, nouns)[:, 0]
    typical = (seen >= TYPICAL_COUNT) & (counts.association(firsts, nouns) > 0.5)
    table: dict[str, dict[str, str]] = defaultdict(dict)
    for ((first, noun), quote), count, is_typical in zip(best.items(), seen, typical, strict=True):
        wanted = is_typical or (first, noun) in fixes
        if quote.cost <= MAX_COST_OF_WANTED if wanted else quote.cost <= MAX_COST and count >= MIN_COUNT:
            key = f"{vocabulary.classes[first]} {vocabulary.lemmas[first]}"
            table[vocabulary.lemmas[noun]][key] = packed(quote.text, quote.source)
    write_shelf(folders.built / FILE_NAME, table)
    print(f"{sum(map(len, table.values()))} pairs have an example")


def _best_quotes(folders: Folders, quotable: Quotable) -> dict[tuple[int, int], Quote]:
    best: dict[tuple[int, int], Quote] = {}
    for shard in tqdm([shard for shard in folders.shards() if source_of(shard) in QUOTED_SOURCES], "read examples"):
        parses, source = read_shard(shard), source_of(shard)
        with np.load(folders.work / "streams" / shard.name) as arrays:
            words, pairs = _by_sentence(arrays["words"]), _by_sentence(arrays["pairs"])
        for sentence, rows in pairs.items():
            parse = parses[sentence]
            cost = quotable.cost(parse, source, [row[2] for row in words[sentence]], [(r[3], r[4]) for r in rows])
            if cost is None:
                continue
            for _, first_token, noun_token, first, noun, construction in rows:
                # The further apart the words are, the likelier it is that the parser joined them wrongly.
                gap = abs(noun_token - first_token) - (1 if construction == Construction.ATTRIBUTIVE else 2)
                total = cost + _CONSTRUCTION_COSTS.get(construction, 0) + 1.2 * max(gap, 0)
                total += 1.5 * (parse.deps[noun_token - 1] == "compound")
                if gap <= 3 and ((first, noun) not in best or total < best[first, noun].cost):
                    best[first, noun] = Quote(total, parse.text, source)
    return best


def _by_sentence(rows: np.ndarray) -> dict[int, list[list[int]]]:
    grouped = defaultdict(list)
    for row in rows.tolist():
        grouped[row[0]].append(row)
    return grouped
