"""Give a word one of its patterns: the preposition before or after it, or the form of the verb that follows."""

from wordfit.checker.proposals import Proposal
from wordfit.explore.fit import Fit
from wordfit.explore.placing.wording import ALREADY_THERE, Misfit, Wording, has_stand_in, replacement, require
from wordfit.explore.templates import STAND_INS
from wordfit.language.function_words import PREPOSITIONS
from wordfit.language.parse import Words
from wordfit.language.syntax import DEFINITE, INDEFINITE, OWNER
from wordfit.language.vocabulary import VERB

_GO_ON = "Only you can finish this phrase. Write it yourself, or click it at the end of a sentence with no stop yet."


def pattern_for(fit: Fit, token: int, wording: Wording) -> Proposal:
    syntax, words = fit.syntax, wording.words
    before, after = words[: wording.headword], words[wording.headword_end :]
    before = before[: len(before) - bool(wording.opening(wording.headword))]
    last = token + wording.headword_end - wording.headword - 1
    require(syntax.parse.lowered(token + 1, last + 1) == words[wording.headword + 1 : wording.headword_end])
    if before:
        require(not after and len(before) == 1 and before[0] in PREPOSITIONS, _GO_ON)
        return _preposition_before(fit, token, wording)
    if syntax.is_last(last):
        require(rest := wording.as_written[wording.headword_end :], _GO_ON)
        return replacement(last, last + 1, (syntax.word(last), *rest))
    require(syntax.dep(token) not in ("amod", "compound", "npadvmod") and after, _GO_ON)
    if syntax.tag(token).startswith("VB") and syntax.dep(token) != "acomp":
        direct = syntax.child(token, "dobj")
        if after[0] in STAND_INS:  # "accuse someone of something"
            if direct is None or direct < token:
                raise Misfit(_GO_ON)
            last, after = direct, after[1:]
        elif direct is not None:
            return _preposition_for_object(fit, token, direct, after)
        else:
            require(not syntax.is_passive(token) and syntax.dep(token) != "relcl")
    return _link_after(fit, token, last, after)


def _link_after(fit: Fit, head: int, last: int, after: Words) -> Proposal:
    """In place of the preposition or the verb form that follows."""
    syntax, link = fit.syntax, last + 1
    verb = link + (syntax.word(link) in PREPOSITIONS)
    has_verb = syntax.tag(verb) == ("VB" if syntax.tag(link) == "TO" else "VBG") and syntax.dep(verb) != "amod"
    is_own = link < len(syntax.parse.words) and syntax.parse.heads[verb if syntax.tag(link) == "TO" else link] == head
    require(is_own and after, _GO_ON)
    prepositions = tuple(word for word in after[:1] if word in PREPOSITIONS)
    if has_verb and ("do" in after[:2] or "doing" in after[:2]):
        word = fit.vocabulary.find(syntax.word(verb), VERB, syntax.tag(verb))
        if word is None or syntax.children(verb, "conj"):
            raise Misfit
        form = fit.vocabulary.inflect(word, "VBG" if "doing" in after else "VB")
        return replacement(link, verb + 1, (*prepositions, form))
    is_simple = len(after) == 2 and prepositions and after[1] in STAND_INS
    require(is_simple and syntax.dep(link) == "prep" and syntax.word(link) not in ("than", "as", "because"), _GO_ON)
    require(syntax.word(link) != after[0], ALREADY_THERE)
    noun = syntax.child(link, "pobj")
    if noun is None or syntax.noun_phrase(noun).is_bare_singular:
        require(fit.seen(after[0], syntax.word(link + 1)) >= 3)
    require(noun is None or after[0] in ("of", "about") or fit.follows_preposition(after[0], noun))
    # Only a preposition that the word called for can give way: not the one in "a problem at night".
    require(_is_bound(fit, head, link) or not fit.seen(syntax.word(last), syntax.word(link), syntax.word(link + 1)))
    require(noun is None or (after[1] == "someone") == fit.is_person(noun) or after[1] == "something")
    return replacement(link, link + 1, prepositions)


def _preposition_for_object(fit: Fit, verb: int, direct: int, after: Words) -> Proposal:
    syntax = fit.syntax
    require(len(after) == 2 and after[0] in PREPOSITIONS and after[1] in STAND_INS, _GO_ON)
    require(syntax.frame(verb) == (True, "") and direct > verb and not syntax.children(verb, "prt", "prep", "dative"))
    require(fit.seen(syntax.word(verb), after[0], syntax.word(verb + 1)) > 0 and syntax.tag(verb + 1) != "RB")
    require((after[1] == "someone") == fit.is_person(direct))
    return replacement(verb, verb + 1, (syntax.word(verb), after[0]))


def _preposition_before(fit: Fit, noun: int, wording: Wording) -> Proposal:
    syntax, own, preposition = fit.syntax, wording.opening(wording.headword), wording.words[0]
    phrase = syntax.noun_phrase(noun)
    link = phrase.start - 1
    if syntax.dep(noun) != "pobj" or syntax.parse.heads[noun] != link:
        raise Misfit(f'"{syntax.word(noun).capitalize()}" must follow a word such as "in" or "on" for this phrase.')
    governor = syntax.parse.heads[link]
    is_free = governor > link or not _is_bound(fit, governor, link) or fit.seen(syntax.word(link - 1), preposition) >= 4
    require(is_free and syntax.word(link) not in ("of", "than", "as", "like"))
    require(syntax.word(link - 1) not in PREPOSITIONS | {"such"})
    require((syntax.word(noun) == wording.words[wording.headword]) and not has_stand_in(wording.words[:1]))
    if phrase.opening == own or (own and phrase.opening in (INDEFINITE, DEFINITE, OWNER)):
        return replacement(link, link + 1, (preposition,))
    require(own != OWNER and phrase.opening in ("", INDEFINITE, DEFINITE) and phrase.modifiers == noun)
    require(not syntax.children(noun, "prep", "relcl", "acl", "conj"))
    return replacement(link, noun, wording.words[: wording.headword])


def _is_bound(fit: Fit, governor: int, link: int) -> bool:
    word = fit.syntax.word(governor)
    return fit.seen(word, fit.syntax.word(link)) - fit.seen(word) >= -2.5
