"""Put an adjective with its noun, an adverb with an adjective, or a linking verb before one."""

from wordfit.checker.proposals import Proposal
from wordfit.explore.fit import Fit
from wordfit.explore.placing.wording import (
    ALREADY_THERE,
    Misfit,
    Wording,
    has_stand_in,
    replacement,
    require,
    verb_in_form_of,
)
from wordfit.language.pairs import Construction
from wordfit.language.parse import Words
from wordfit.language.syntax import DEFINITE, INDEFINITE, NounPhrase
from wordfit.language.vocabulary import ADJECTIVE

_NEED_MORE = frozenset({"as", "how", "more", "most", "less", "least", "not", "n't"})  # than a change of one word
_ONLY_AFTER_A_VERB = frozenset({"so", "too", "enough", "little", "bit", "much", "quite", "as", "all"})


def may_add(fit: Fit, phrase: NounPhrase, wording: Wording) -> bool:
    """Whether the adjective can stand just before the noun or compound, with no other change."""
    adjective, syntax = wording.words[wording.first], fit.syntax
    if adjective in syntax.parse.lowered(0, len(syntax.parse.words)):  # not "the high prices are too high"
        return False
    if phrase.adjectives:  # "a serious financial problem", but not "a small short speech"
        old = syntax.word(phrase.compound - 1)
        if not (
            len(phrase.adjectives) == 1
            and fit.takes_degree(old)
            and fit.names_a_kind(adjective)
            and fit.seen("very", old) >= 4
        ):
            return False
    elif phrase.modifiers < phrase.compound and fit.needs_the(adjective):  # "the first next day"
        return False
    if phrase.is_bare_singular and wording.opening(wording.first) == INDEFINITE:  # not "from new home"
        before, noun = syntax.word(phrase.start - 1), syntax.word(phrase.head)
        if not fit.seen(before, adjective, noun):
            return False
    is_free = fit.adjective_opens(adjective, phrase) and fit.takes_adjective(phrase, adjective)
    return is_free and _agrees(fit, phrase, wording)


def adjective_for_noun(fit: Fit, noun: int, wording: Wording, selected: range) -> Proposal:
    syntax, adjective = fit.syntax, wording.words[wording.first]
    require(syntax.head_of_compound(noun) == noun, f'Here "{syntax.word(noun)}" is part of a longer name for a thing.')
    phrase = syntax.noun_phrase(noun)
    require(adjective not in map(syntax.word, phrase.adjectives), ALREADY_THERE)
    pairings = fit.sentence.pairings.get(noun, [])
    after_be = [p.partner_token for p in pairings if p.pair.construction == Construction.PREDICATIVE]
    chosen = [token for token in (*phrase.adjectives, *after_be) if token in selected]
    kind = fit.names_a_kind(adjective)
    rivals = chosen or [t for t in phrase.adjectives if fit.names_a_kind(syntax.word(t)) == kind or not kind]
    if not chosen and fit.takes_degree(adjective):
        rivals = [token for token in rivals if not fit.names_a_kind(syntax.word(token))]
    if rivals and rivals[0] in after_be:
        return adjective_in_place_of(fit, rivals[0], adjective)
    require(_agrees(fit, phrase, wording))
    opening = _opening_for(fit, phrase, wording)
    if rivals and not opening and fit.adjective_replaces(rivals[0], adjective):
        return adjective_in_place_of(fit, rivals[0], adjective)
    if rivals:  # its degree goes with it: "a very big problem" becomes "a major problem"
        require(phrase.adjectives == (rivals[0],) and syntax.tag(rivals[0]) != "JJR")
        require(syntax.word(phrase.modifiers) not in ("more", "less", "so", "too") and syntax.dep(noun) != "npadvmod")
        require(opening or phrase.opening or phrase.is_plural or not fit.needs_the(syntax.word(rivals[0])))
        start, end = phrase.modifiers, rivals[0] + 1
    else:
        require(fit.takes_adjective(phrase, adjective) or (opening and not phrase.opening))
        goes_first = not kind or syntax.tag(phrase.compound - 1) == "VBG"  # nothing parts "driving test"
        start = end = phrase.adjectives[0] if phrase.adjectives and goes_first else phrase.compound
    if opening:
        require(start == phrase.modifiers)
        start = phrase.start
    else:
        require(fit.adjective_opens(adjective, phrase))
    kept = () if rivals else (syntax.word(end),)
    return replacement(start, end + len(kept), (*opening, *wording.modifier, *kept))


def adjective_in_place_of(fit: Fit, token: int, adjective: str) -> Proposal:
    require(token in fit.sentence.forms and fit.adjective_replaces(token, adjective))
    word = fit.vocabulary.number(adjective, ADJECTIVE)
    is_compared = fit.syntax.tag(token) in ("JJR", "JJS")
    words = fit.sentence.in_form_of(token, word) if word is not None and is_compared else (adjective,)
    return replacement(token, token + 1, words)


def adverb_for_adjective(fit: Fit, token: int, wording: Wording) -> Proposal:
    syntax, words = fit.syntax, wording.words
    require(syntax.tag(token) not in ("JJR", "JJS") and not has_stand_in(words))
    start = token
    while syntax.tag(start - 1).startswith(("RB", "WRB")) and start <= syntax.parse.heads[start - 1] <= token:
        start -= 1
    if syntax.word(start - 1) in ("little", "bit"):
        start -= 1 + (syntax.word(start - 2) == "a")
    old = set(syntax.parse.lowered(start, token))
    is_continued = not syntax.ends_clause(token) and old & {"so", "too"}  # "so tired that", "too tired to"
    require(old.isdisjoint(_NEED_MORE) and not is_continued and syntax.word(token + 1) != "enough")
    leader = syntax.parse.heads[token] if syntax.dep(token) == "conj" else token
    if syntax.dep(leader) not in ("acomp", "oprd", "ccomp", "ROOT"):
        require(syntax.dep(token) == "amod" and _ONLY_AFTER_A_VERB.isdisjoint(words) and wording.headword)
        phrase = syntax.noun_phrase(syntax.parse.heads[token])
        require(phrase.modifiers == start and not fit.needs_the(syntax.word(token)))
        require(phrase.opening == INDEFINITE or fit.takes_degree(syntax.word(token)))
    place = wording.headword
    return replacement(start, token + 1, (*words[:place], syntax.word(token), *words[place + 1 :]))


def adjective_for_adverb(fit: Fit, adverb: int, wording: Wording) -> Proposal:
    syntax = fit.syntax
    require(len(wording.words) == 2 and wording.headword == 0)
    if syntax.is_last(adverb):
        return replacement(adverb, adverb + 1, wording.words)
    require(syntax.tag(adverb + 1) == "JJ" and syntax.parse.heads[adverb] == adverb + 1)
    return adjective_in_place_of(fit, adverb + 1, wording.words[1])


def verb_for_adjective(fit: Fit, token: int, wording: Wording) -> Proposal:
    syntax = fit.syntax
    verb = syntax.parse.heads[token]
    if syntax.dep(token) != "acomp" or verb > token:
        raise Misfit(f'"{syntax.word(token).capitalize()}" must follow a verb such as "be" for this phrase.')
    require(not has_stand_in(wording.words) and not wording.tail and not syntax.children(verb, "neg", "dobj", "conj"))
    lemma, form = verb_in_form_of(fit, verb, wording.words[0])
    leads_on = (
        syntax.word(token + 1) == "enough"
        or syntax.children(verb, "xcomp", "ccomp")
        or syntax.children(token, "xcomp", "ccomp")
    )
    require(not leads_on or lemma in ("be", "seem", "become", "appear", "remain", "feel"))
    adverbs = syntax.parse.lowered(verb + 1, token)  # "is always tired", but "always feels tired"
    require(all(syntax.parse.heads[between] != verb for between in range(verb + 1, token)) or not adverbs)
    return replacement(verb, verb + 1, (form, *wording.words[1 : wording.second]))


def _agrees(fit: Fit, phrase: NounPhrase, wording: Wording) -> bool:
    """Whether the pair is known in the sentence's number, and as a thing that is counted: not "a various reason"."""
    adjective, noun = wording.words[wording.second - 1], fit.syntax.word(phrase.head)
    if wording.tail or wording.first > bool(wording.opening(wording.first)):
        return False
    if phrase.opening == INDEFINITE and not wording.opening(wording.first):
        return fit.seen("a", adjective, noun) > 0
    is_any_number = fit.takes_degree(adjective) and not wording.is_plural
    return phrase.is_plural == wording.is_plural or is_any_number or fit.seen(adjective, noun) > 0


def _opening_for(fit: Fit, phrase: NounPhrase, wording: Wording) -> Words:
    """The article that the adjective brings with it, if the sentence's will not do."""
    syntax, own = fit.syntax, wording.opening(wording.first)
    if fit.needs_the(wording.words[wording.first]) and own == DEFINITE and phrase.opening in (INDEFINITE, ""):
        require(phrase.modifiers - phrase.start == bool(phrase.opening) and syntax.dep(phrase.head) != "npadvmod")
        require(phrase.opening or (syntax.dep(phrase.head) != "pobj" and phrase.is_plural))
        require(not syntax.children(syntax.parse.heads[phrase.head], "expl"))  # "there is the next day"
        return (DEFINITE,)
    if phrase.is_bare_singular and own == INDEFINITE:
        noun, before = syntax.word(phrase.head), syntax.word(phrase.start - 1)
        if not fit.seen(before, wording.words[wording.first], noun):
            is_set = fit.seen(before, noun) > fit.seen(before, "a", noun) + 2  # "by car", "take place"
            require(not is_set and syntax.dep(phrase.head) in ("dobj", "pobj", "attr") and before != "of")
            return (INDEFINITE,)
    return ()
