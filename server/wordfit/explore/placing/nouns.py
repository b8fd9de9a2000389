"""Put a noun with its adjective, its verb or another noun."""

import re

from wordfit.checker.proposals import Proposal
from wordfit.explore.fit import Fit
from wordfit.explore.placing.wording import (
    ALREADY_THERE,
    Misfit,
    Wording,
    has_stand_in,
    noun_in_number,
    replacement,
    require,
)
from wordfit.language.parse import Words
from wordfit.language.syntax import DEFINITE, INDEFINITE, OWNER, NounPhrase
from wordfit.language.vocabulary import NOUN

NO_PLACE = "Your sentence has no place for this phrase. Change the sentence first."
_PRONOUN = re.compile("(every|some|any|no)(thing|body|one)")  # the tagger calls them nouns


def noun_for_adjective(fit: Fit, token: int, wording: Wording) -> Proposal:
    syntax = fit.syntax
    require(not wording.tail)
    if syntax.is_last(token):
        start = token - (syntax.word(token - 1) in ("a", "an") and not wording.opening(wording.first))
        needs_article = syntax.tag(token - 1) not in ("DT", "PRP$", "POS", "RB") and wording.opening(wording.first)
        opening = _article(wording, wording.first) if needs_article else ()
        return replacement(start, token + 1, (*opening, syntax.word(token), wording.words[wording.second]))
    noun = next((pairing.partner_token for pairing in fit.sentence.pairings.get(token, [])), None)
    if noun is None:
        raise Misfit(NO_PLACE)
    phrase = syntax.noun_phrase(noun)
    if noun < token:  # "the price is high"
        require(syntax.ends_clause(token) and fit.may_follow_be(syntax.word(token)))
    else:
        require(phrase.adjectives == (token,))
    kept = syntax.parse.lowered(phrase.modifiers, phrase.compound)
    return _noun_phrase_for(fit, phrase, wording, wording.first, kept, token)


def object_for_verb(fit: Fit, verb: int, wording: Wording) -> Proposal:
    syntax, link = fit.syntax, wording.link
    require(not wording.tail and not has_stand_in(link) and not syntax.is_passive(verb))
    require(not syntax.frame(verb).clause and wording.first == 0)
    last = verb + (syntax.dep(verb + 1) == "prt" or (syntax.is_last(verb + 1) and link == (syntax.word(verb + 1),)))
    noun = syntax.child(verb, "dobj")
    if noun is None and link and syntax.dep(verb + 1) == "prep":
        noun = syntax.child(verb + 1, "pobj")
    words = (*link, *_article(wording, wording.second), wording.words[wording.second])
    if noun is None:
        require(not _is_in_sentence(fit, words[-1]))
        require(syntax.word(last + 1) in ("", ".", "!") and syntax.dep(verb) not in ("relcl", "acl", "ccomp"), NO_PLACE)
        return replacement(verb, last + 1, (syntax.word(verb), *words))
    require(noun > verb and all(particle < noun for particle in syntax.children(verb, "prt")))
    phrase = syntax.noun_phrase(noun)
    require(noun in fit.sentence.words and phrase.start - verb <= 2)
    if syntax.parse.lowered(verb + 1, phrase.start) == link:
        return _noun_phrase_for(fit, phrase, wording, wording.second, (), verb)
    require(not syntax.children(noun, "prep", "acl", "relcl", "conj", "appos") and syntax.ends_clause(noun))
    return replacement(verb, noun + 1, (syntax.word(verb), *words))


def subject_for_verb(fit: Fit, verb: int, wording: Wording) -> Proposal:
    syntax = fit.syntax
    subject = syntax.child(verb, "nsubj")
    if subject is None or subject not in fit.sentence.words:
        raise Misfit(f'"{syntax.word(verb).capitalize()}" must follow a noun for this phrase.')
    require(syntax.frame(verb) == (has_stand_in(wording.tail), "") and wording.second == wording.first + 1)
    return _noun_phrase_for(fit, syntax.noun_phrase(subject), wording, wording.first, (), verb)


def compound_for_noun(fit: Fit, noun: int, wording: Wording) -> Proposal:
    syntax, words = fit.syntax, wording.words
    phrase = syntax.noun_phrase(syntax.head_of_compound(noun))
    require(not wording.tail)
    if wording.headword == wording.first:  # "a price tag" is another thing than a price
        require(wording.second == wording.first + 1 and phrase.compound == noun >= phrase.head - 1)
        require(noun < phrase.head or syntax.dep(noun) != "pobj" or syntax.is_last(noun))
        kept = (*syntax.parse.lowered(phrase.modifiers, phrase.compound), words[wording.first])
        return _noun_phrase_for(fit, phrase, wording, wording.first, kept, noun)
    require(phrase.head == noun, f'Here "{syntax.word(noun)}" is part of a longer name for a thing.')
    if len(wording.modifier) > 1:  # "a bottle of water"
        require(words[wording.first + 1 : wording.second] == ("of",) and phrase.is_plural == wording.is_plural)
        require(phrase.start == noun and syntax.dep(noun) == "dobj" and wording.opening(wording.first) == INDEFINITE)
        require(fit.takes_adjective(phrase, words[wording.first]))
        return replacement(noun, noun + 1, (*words[: wording.second], syntax.word(noun)))
    require(phrase.compound < noun or fit.takes_adjective(phrase, words[wording.first]))
    is_counted = wording.opening(wording.first) == INDEFINITE or wording.is_plural
    require(not phrase.is_bare_singular or not is_counted)
    require(is_counted or not (phrase.is_plural or phrase.opening == INDEFINITE))
    return replacement(phrase.compound, noun + 1, (*wording.modifier, syntax.word(noun)))


def _noun_phrase_for(fit: Fit, phrase: NounPhrase, wording: Wording, opened: int, kept: Words, anchor: int) -> Proposal:
    """The new noun in the old one's number and with its determiner, or else as the dictionary has it.

    `opened` is the place in the wording that its determiner precedes, and `kept` has the modifiers that stay.
    The new noun must suit all the partners of the old but the `anchor`, which the dictionary has vouched for.
    """
    syntax, head = fit.syntax, phrase.head
    written = wording.words[wording.first if wording.relation == "subject-verb" else wording.second]
    lemma, form = noun_in_number(fit, written, phrase.is_plural)
    is_there = form == syntax.word(head) and syntax.parse.lowered(head - len(kept), head) == kept
    require(not is_there, ALREADY_THERE)
    require(not _PRONOUN.fullmatch(syntax.word(head)))
    require(fit.noun_leads_on(head, form) and syntax.dep(head) not in ("npadvmod", "compound"))
    word = fit.vocabulary.number(lemma, NOUN)
    require(word is not None and fit.suits_partners(head, word, but=range(anchor, anchor + 1)))
    require(syntax.word(head + 1) != "of" or fit.seen(form, "of", syntax.word(head + 2)))
    require(
        syntax.dep(head) != "pobj"
        or wording.relation == "verb-noun"
        or fit.seen(syntax.word(phrase.start - 1), syntax.word(phrase.start), wording.words[wording.first])
    )
    require(syntax.dep(head) != "conj" and not _is_in_sentence(fit, form) and fit.seen("the", form))
    require(not syntax.children(head, "appos") and syntax.word(head + 1) not in ("ago", "'s", "-"))
    own = wording.opening(opened)
    is_counted = own == INDEFINITE or wording.is_plural or (own != "" and fit.may_be_counted(lemma))
    if phrase.is_plural:
        keeps_opening = wording.is_plural or (is_counted and fit.noun_opens(phrase, lemma, form))
    elif wording.is_plural:
        keeps_opening = False
    elif phrase.opening in (DEFINITE, OWNER, "this", "that", "no", "any"):
        require(phrase.opening != OWNER or fit.seen("my", form) or fit.seen("their", form))  # not "my police"
        keeps_opening = own != "" or (fit.may_be_uncountable(lemma) and wording.relation != "verb-noun")
    else:
        keeps_opening = (own == "" and phrase.is_bare_singular) or (own == INDEFINITE and phrase.opening == own)
    if keeps_opening:
        if not kept and all(fit.seen(syntax.word(token), form) for token in phrase.adjectives):
            kept = syntax.parse.lowered(phrase.modifiers, phrase.compound)
        return replacement(phrase.modifiers, head + 1, (*kept, written if wording.is_plural else form))
    if phrase.is_plural != wording.is_plural:  # nothing may agree with it
        require(syntax.dep(head) in ("dobj", "pobj") and not syntax.children(head, "relcl"))
    require(phrase.modifiers - phrase.start <= 1 and syntax.tag(phrase.start) != "POS")
    require(syntax.word(phrase.start - 1) not in ("of", "too", "so", "very", "how", "as"))
    require(syntax.dep(phrase.start) != "nummod")
    stays = phrase.opening in (DEFINITE, OWNER) and (wording.is_plural or any(map(fit.needs_the, kept)) or own == OWNER)
    opening = (syntax.word(phrase.start),) if stays else _article(wording, opened)
    return replacement(phrase.start, head + 1, (*opening, *kept, written))


def _is_in_sentence(fit: Fit, form: str) -> bool:
    return form in fit.sentence.forms.values()


def _article(wording: Wording, place: int) -> Words:
    """Only the writer knows whose thing it is."""
    opening = wording.opening(place)
    require(opening != OWNER, 'This phrase needs a word such as "my" or "her". Write that word first.')
    return (opening,) if opening else ()
