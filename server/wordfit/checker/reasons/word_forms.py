"""Reasons that follow from word classes: the wrong member of a word's family, and a plural that does not exist."""

from wordfit.checker.reasons.fault import ADVERB, Fault
from wordfit.language.forms import share_stem
from wordfit.language.function_words import PREPOSITIONS
from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB

_NAMES = {ADJECTIVE: "an adjective", NOUN: "a noun", VERB: "a verb", ADVERB: "an adverb"}
_JOBS = {
    ADJECTIVE: "the adjective {}, which says what someone or something is like",
    NOUN: "the noun {}, which names a thing, a person or an idea",
    VERB: "the verb {}, which says what someone or something does",
    ADVERB: "the adverb {}, which says how or how much, and goes with a verb or an adjective",
}
# The stems of verbs whose two participles are the cause of a feeling and the feeling.
_FEELINGS = (
    *("amaz", "amus", "annoy", "bor", "confus", "depress", "disappoint", "embarrass", "excit", "exhaust", "fascinat"),
    *("frighten", "frustrat", "interest", "overwhelm", "relax", "satisf", "shock", "surpris", "terrif", "tir", "worr"),
    *("touch", "convinc", "pleas", "disgust", "thrill", "irritat", "inspir", "astonish", "concern"),
)


def plural_reason(fault: Fault) -> str | None:
    old, new = " ".join(fault.old), " ".join(fault.new)
    if old not in (f"{new}s", f"{new}es", f"{new[:-1]}ies") or fault.sentence.vocabulary.find(new, NOUN) is None:
        return None
    return f'In this meaning we do not count "{new}", so it has no plural, like "water" or "information".'


def class_reason(fault: Fault) -> str | None:
    """For two words of one family. None where their classes do not tell them apart."""
    old, new = " ".join(fault.old), " ".join(fault.new)
    if not (old and new and share_stem(old, new)) or old in PREPOSITIONS:
        return None
    if {old[-2:], new[-2:]} == {"ed", "ng"}:
        active, passive = (old, new) if old.endswith("ing") else (new, old)
        if active.startswith(_FEELINGS):
            return f'"{passive}" says how someone feels. "{active}" describes what gives them that feeling.'
        return f'"{active}" describes what does the action. "{passive}" describes what the action is done to.'
    has, needs = fault.wrong.word_class, fault.right.word_class
    if old.endswith("ing") and (needs == NOUN or new.endswith(" of")) and not new.endswith("ing"):
        return f'"{old}" is mostly a form of a verb. To name the action or its result, use the noun "{new}".'
    takes_object = needs == VERB or fault.parse.deps[fault.start] in ("pobj", "pcomp")
    if new.endswith("ing") and has == NOUN and takes_object and fault.sentence.vocabulary.find(new, VERB) is not None:
        return f'"{old}" is a noun. Here you need the "-ing" form of the verb, "{new}", which can take an object.'
    if has == needs or needs not in _JOBS or has not in _NAMES:
        return None
    described = fault.parse.lowered(fault.end, fault.end + 1)
    is_before_noun = fault.parse.tags[fault.end : fault.end + 1] in (["NN"], ["NNS"])
    if needs == ADJECTIVE and is_before_noun and fault.parse.deps[fault.start] in ("amod", "compound", "nmod"):
        return f'"{old}" is {_NAMES[has]}. To describe a noun such as "{described[0]}", use the adjective "{new}".'
    job = _JOBS[needs].format(f'"{new}"')
    return f'"{old}" is {_NAMES[has]}. Here you need {job}.'
