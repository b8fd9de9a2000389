"""The small closed classes of English words."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PREPOSITIONS = _words(
    "about above across after against along among amongst around as at away back before behind below beside besides "
    "between beyond by despite down during except for from in inside into like near of off on onto out outside over "
    "per since than through throughout till to toward towards under until up upon versus via with within without"
)
# Those that learners leave out.
INSERTED = ("to", "of", "in", "for", "on", "with", "at", "by", "about", "from", "as", "up", "out", "into", "than")
# Choosing among these is grammar, not wording.
GRAMMAR_WORDS = _words(
    "a an the this that these those some any no not n't i me my mine we us our ours you your yours he him his she her "
    "hers it its they them their theirs there who whom whose which what and or but nor if am is are was were be been "
    "being 's 're 'm 've 'll 'd will would shall should can could may might must ca wo cannot"
)


def has_function_word(text: str) -> bool:
    """Nearly every English sentence has one, and few in other languages do."""
    return any(word in GRAMMAR_WORDS or word in PREPOSITIONS for word in re.findall(r"\w+", text.lower()))
