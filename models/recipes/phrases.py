"""Count the corpus's short sequences of words."""

from collections import defaultdict

import numpy as np
from tqdm import tqdm

from recipes.corpus import read_shard, source_of
from recipes.edited import held_out_edited
from recipes.folders import Folders
from wordfit.evidence.hashed_counts import NOTHING, HashedCounts, HashedText, Hasher
from wordfit.evidence.phrases import STEPS_A_LOG, phrase_keys
from wordfit.language.vocabulary import Vocabulary

# Rarer sequences would take more room than they are worth. "with_left" and "with_both" count every bigram and trigram.
LEAST_COUNTS = {"alone": 5, "with_left": 3, "with_both": 4, "between_classes": 6}
LEAST_LINK_COUNTS = {"with_governor": 3, "with_noun": 3, "with_governor_and_noun": 4}


def build_phrases(folders: Folders) -> None:
    hasher = Hasher(Vocabulary.load(folders.built / "vocabulary.json.xz"))
    held_out, seen = {sentence.parse.text for sentence in held_out_edited(folders)}, defaultdict(list)
    # The encyclopedia would double the table, and learners do not write like it.
    shards = [shard for shard in folders.shards() if not source_of(shard).startswith("wikipedia")]
    for shard in tqdm(shards, "count phrases", mininterval=30):
        text = HashedText([parse for parse in read_shard(shard) if parse.text not in held_out], hasher)
        tokens = np.flatnonzero(text.is_token)
        # An object with no preposition counts as a link of nothing.
        gaps = tokens[(text.nouns[tokens] != NOTHING) & (text.nouns[tokens - 1] == NOTHING)]
        of_words, of_gaps = (
            phrase_keys(text, text.unchanged(tokens, tokens + 1)),
            phrase_keys(text, text.unchanged(gaps, gaps)),
        )
        for name in LEAST_COUNTS:
            seen[name].append(of_words[name])
        for name in LEAST_LINK_COUNTS:
            seen[name] += [of_words[name][text.is_linking[tokens]], of_gaps[name][~text.is_linking[gaps - 1]]]
    kept = []
    for name, least in (LEAST_COUNTS | LEAST_LINK_COUNTS).items():
        keys, counts = np.unique(np.concatenate(seen.pop(name)), return_counts=True)
        kept.append(
            np.stack(
                [keys[counts >= least], np.log(counts[counts >= least]) * STEPS_A_LOG + 0.5],
                dtype=np.uint32,
                casting="unsafe",
            )
        )
    keys, counts = np.hstack(kept)
    keys, first = np.unique(keys, return_index=True)
    table = HashedCounts(keys, counts[first].astype(np.uint8))
    np.savez_compressed(folders.built / "phrases.npz", allow_pickle=False, **table.packed())
