"""Every step of the build, with the files that it reads and writes. Modules load on use: only tuning needs PyTorch.

A path starts with the name of one of the `Folders`, and may hold wildcards.
"""

from typing import NamedTuple


class Step(NamedTuple):
    action: str  # "module:function:argument", under `recipes`
    reads: str = ""
    writes: str = ""
    keeps: str = ""  # checkpoints to resume from, which go when the inputs change
    after: str = ""  # steps whose many files it reads


_VOCABULARY = "built/vocabulary.json.xz"
_WORDNET = "data/english-wordnet.tar.xz"
_REALEC = "data/realec-train.jsonl.xz"
_LEARNERS = f"{_VOCABULARY} {_REALEC} sources/labels/*.tsv sources/essays/*.txt"
_PAIR_RULES = "sources/lexicon/classes.txt sources/lexicon/pairs/*.txt sources/lexicon/*.list"
_SHARED_NOTES = "sources/lexicon/notes/shared.txt"
# The built rules less their reasons and examples. Steps that ignore those name these, so rewording retrains nothing.
_BARE_PAIR_RULES, _BARE_PATTERN_RULES = "work/pair-rules.json", "work/pattern-rules.json"
_KNOWLEDGE = (
    f"{_VOCABULARY} built/counts.npz built/phrases.npz built/embeddings.npz built/space.npz built/relations.npz "
    f"built/corrections.npz {_BARE_PAIR_RULES} {_BARE_PATTERN_RULES}"
)
_DICTIONARY = f"{_VOCABULARY} built/counts.npz built/embeddings.npz {_BARE_PAIR_RULES} {_WORDNET}"
_TUNING = f"{_LEARNERS} work/families.json"
_TREES = f"{_KNOWLEDGE} {_LEARNERS} sources/labels/judged-edits.txt"
_YARDSTICK = "yardstick/*.xz yardstick/*.txt"

LIGHT = {
    "parse": Step("corpus:parse_corpus", "data/corpus/*.txt.xz", keeps="work/parses/*.npz work/uses.json"),
    "vocabulary": Step(
        "vocabulary:build_vocabulary",
        f"{_WORDNET} data/cefr/*.csv {_PAIR_RULES}",
        _VOCABULARY,
        "work/wordnet.json",
        "parse",
    ),
    "easy-words": Step("easy_words:build_easy_words", "data/cefr/*.csv", "built/easy-words.json.xz"),
    "streams": Step("streams:build_streams", _VOCABULARY, keeps="work/streams/*.npz", after="parse"),
    "counts": Step("counts:build_counts", "data/ngrams/*.xz", "built/counts.npz", after="streams"),
    "phrases": Step(
        "phrases:build_phrases",
        _VOCABULARY,
        "built/phrases.npz",
        "work/held-out-edited.npz work/technical.txt",
        "parse",
    ),
    "word2vec": Step("word2vec:train_word2vec", writes="work/word2vec.npy", after="streams"),
    "embeddings": Step("embeddings:build_embeddings", f"{_VOCABULARY} work/word2vec.npy", "built/embeddings.npz"),
    "space": Step(
        "count_space:build_count_space", f"built/counts.npz {_REALEC}", "built/space.npz", "work/space-*", "streams"
    ),
    "pair-rules": Step(
        "lexicon.pairs:build_pair_rules",
        f"{_VOCABULARY} built/counts.npz {_PAIR_RULES} {_SHARED_NOTES}",
        f"built/lexicon.json.xz {_BARE_PAIR_RULES}",
    ),
    "notes": Step(
        "lexicon.notes:build_notes", "sources/lexicon/classes.txt sources/lexicon/notes/*.txt", "built/notes.json.xz"
    ),
    "concordance": Step("lexicon.patterns:build_concordance", writes="work/edited.sqlite", after="parse"),
    "pattern-rules": Step(
        "lexicon.patterns:build_pattern_rules",
        f"{_VOCABULARY} sources/lexicon/classes.txt sources/lexicon/patterns/*.txt {_SHARED_NOTES}",
        f"built/patterns.json.xz {_BARE_PATTERN_RULES}",
        after="concordance",
    ),
    "families": Step("families:build_families", f"{_VOCABULARY} {_WORDNET}", "work/families.json"),
    "relations": Step(
        "relations:build_relations",
        f"{_LEARNERS} {_WORDNET} {_BARE_PAIR_RULES}",
        "built/relations.npz",
        "work/dictionary-relations.json",
    ),
    "corrections": Step("corrections:build_corrections", f"{_LEARNERS} work/families.json", "built/corrections.npz"),
    "light-trees": Step("trees:build_trees:light", _TREES, "built/light-trees.npz"),
    "light-thresholds": Step("thresholds:choose_thresholds:light", f"built/light-trees.npz {_YARDSTICK}"),
    "examples": Step("dictionary.examples:build_examples", _DICTIONARY, "built/examples.zip", after="streams"),
    "written-examples": Step(
        "lexicon.written_examples:build_written_examples",
        f"{_VOCABULARY} sources/lexicon/examples/*.txt built/examples.zip built/lexicon.json.xz built/patterns.json.xz",
        "built/written-examples.zip",
    ),
    "contexts": Step("dictionary.samples:sample_contexts", _KNOWLEDGE, after="streams"),
    "senses": Step(
        "dictionary.disambiguator:build_senses",
        f"{_DICTIONARY} data/semcor.tar.xz",
        "built/senses.npz",
        after="contexts",
    ),
    "entries": Step("dictionary.entries:build_entries", "built/senses.npz built/examples.zip", "work/groups.json"),
    "links": Step("dictionary.links:build_links", f"{_VOCABULARY} {_WORDNET}", "work/links.npz", after="parse"),
    "dictionary": Step(
        "dictionary.assembly:build_dictionary",
        f"{_VOCABULARY} built/counts.npz built/lexicon.json.xz built/patterns.json.xz {_WORDNET} data/cefr/*.csv "
        "work/groups.json work/links.npz sources/dictionary/*.txt",
        "built/entries.zip",
        after="concordance",
    ),
}
FULL = {
    "first-pass": Step("context.tuning:tune_first", _TUNING, "work/adapter-0.npz", "work/pass-0.checkpoint", "parse"),
    "false-alarms": Step("context.mining:mine_false_alarms", "work/adapter-0.npz", "work/false-alarms.json"),
    "second-pass": Step(
        "context.tuning:tune_second",
        f"{_TUNING} work/false-alarms.json",
        "built/adapter.npz",
        "work/pass-1.checkpoint",
    ),
    "full-trees": Step("trees:build_trees:full", f"{_TREES} built/adapter.npz", "built/full-trees.npz"),
    "full-thresholds": Step(
        "thresholds:choose_thresholds:full", f"built/full-trees.npz {_YARDSTICK}", after="light-thresholds"
    ),
}
OPTIONAL = {
    "large-model": Step("context.large:tune_large", _TUNING, "work/large.npz", "work/large.checkpoint", "parse")
}
# These print, and run each time that they are named.
REPORTS = {
    "propose-rules": "proposals:propose_rules",
    "vector-scores": "vector_scores:print_vector_scores",
    "lecture-tables": "lecture_tables:print_lecture_tables",
    "sense-table": "dictionary.evaluation:print_sense_table",
    "entry-sample": "dictionary.reading:print_entry_sample",
    "light-offer-sample": "offer_sample:print_offer_sample:light",
    "full-offer-sample": "offer_sample:print_offer_sample:full",
    "context-models": "context.comparison:print_context_models",
    "light-ablations": "ablations:print_ablations:light",
    "full-ablations": "ablations:print_ablations:full",
}
