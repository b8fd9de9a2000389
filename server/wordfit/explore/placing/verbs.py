"""Put a verb with its object, its subject or an adverb, and an adverb with its verb."""

from wordfit.checker.proposals import Proposal
from wordfit.explore.fit import Fit
from wordfit.explore.placing.wording import Misfit, Wording, has_stand_in, replacement, require, verb_in_form_of
from wordfit.explore.templates import STAND_INS
from wordfit.language.pairs import Construction
from wordfit.language.parse import Words
from wordfit.language.syntax import DEFINITE, FORMS_OF_BE, INDEFINITE, NounPhrase
from wordfit.language.vocabulary import VERB

_OF_MANNER = frozenset({"hard", "fast", "well", "late", "early", "much"})
_WISHES = frozenset({"want", "wants", "wanted", "need", "needs", "have", "has", "had", "like", "decided"})
_OF_THE_SENTENCE = frozenset({"only", "usually", "finally", "firstly", "secondly", "probably", "actually", "recently"})
_NEARLY_NOT = frozenset({"hardly", "barely", "scarcely", "rarely", "nearly"})  # to drop one would reverse the meaning


def verb_for_object(fit: Fit, noun: int, wording: Wording) -> Proposal:
    syntax, parse, link = fit.syntax, fit.syntax.parse, wording.link
    require(syntax.head_of_compound(noun) == noun, f'Here "{syntax.word(noun)}" is part of a longer name for a thing.')
    phrase = syntax.noun_phrase(noun)
    tail = tuple(word for word in wording.tail if word not in STAND_INS)
    require(parse.lowered(noun + 1, noun + 1 + len(tail)) == tail and wording.first == 0)
    is_same_number = phrase.is_plural == wording.is_plural
    require(is_same_number or (phrase.is_plural and wording.opening(wording.second)) or phrase.opening == DEFINITE)
    pairs = [p.pair for p in fit.sentence.pairings.get(noun, []) if fit.vocabulary.classes[p.partner] == VERB]
    if not pairs:
        return _verb_before(fit, phrase, wording)
    verb, construction, particle = pairs[0].first_token, pairs[0].construction, pairs[0].particle_token
    require(verb < noun or construction != Construction.OBJECT)
    lemma, form = verb_in_form_of(fit, verb, wording.words[0])
    has_receiver = link[:1] == ("someone",)
    require(syntax.frame(verb).clause == ("something" if has_receiver else "") and not pairs[0].has_complement)
    require(fit.verb_keeps_links(verb, lemma) or construction == Construction.PREPOSITIONAL)
    require(not has_stand_in(link[has_receiver:]) and not syntax.children(noun, "conj") and syntax.dep(noun) != "conj")
    require(all(parse.heads[each] != verb for each in range(noun + 1, noun + 2) if syntax.tag(each) in ("RP", "RB")))
    if verb > noun or has_receiver:  # "the mistake that I made", "a mistake was made"
        require(len(link) == has_receiver and particle is None and lemma != "be")
        require(construction != Construction.PASSIVE or lemma not in ("have", "get", "become", "lack", "cost"))
        return replacement(verb, verb + 1, (form,))
    require(particle in (None, verb + 1) and syntax.word(verb - 1) not in ("'ve", "'s"))
    after = verb + 1 + (particle is not None)
    if after < phrase.start:  # "made a lot of mistakes"
        require(syntax.word(phrase.start - 1) == "of" or syntax.tag(phrase.start) == "POS")
        require(wording.opening(wording.second) or wording.is_plural or phrase.is_bare_singular)
        return replacement(verb, after, (form, *link))
    return replacement(verb, phrase.modifiers, (form, *link, *_opening_for(fit, phrase, wording)))


def verb_for_subject(fit: Fit, noun: int, wording: Wording) -> Proposal:
    syntax, words = fit.syntax, wording.as_written[wording.second :]
    require(wording.second == wording.first + 1)
    if syntax.is_last(noun) and syntax.dep(noun) in ("ROOT", "nsubj"):
        word = fit.vocabulary.find(words[0], VERB, "VB" if wording.is_plural else "VBZ")
        if word is None or words[0] in FORMS_OF_BE:
            raise Misfit
        form = fit.vocabulary.inflect(word, "VB" if syntax.tag(noun) == "NNS" else "VBZ")
        return replacement(noun, noun + 1, (syntax.word(noun), form, *words[1:]))
    verb = syntax.parse.heads[noun]
    if syntax.dep(noun) != "nsubj" or verb < noun:
        raise Misfit(f'"{syntax.word(noun).capitalize()}" must come before a verb for this phrase.')
    takes_object = wording.tail in (("something",), ("someone",))
    require(syntax.frame(verb) == (takes_object, "") and syntax.word(verb) not in FORMS_OF_BE)
    require(takes_object or not has_stand_in(wording.tail))
    lemma, form = verb_in_form_of(fit, verb, words[0])
    end = verb + 1 + (syntax.dep(verb + 1) == "prt")
    require(fit.verb_keeps_links(verb, lemma) and syntax.tag(end) not in ("RP", "RB") and lemma != "be")
    return replacement(verb, end, (form, *words[1:]))


def adverb_for_verb(fit: Fit, verb: int, wording: Wording) -> Proposal:
    syntax, words = fit.syntax, wording.words
    frame, precedes = syntax.frame(verb), wording.headword > 0
    adverb = words[: wording.headword] if precedes else words[wording.headword_end :]
    if adverb and adverb[0] in STAND_INS:  # "treat someone badly"
        require(frame.has_object)
        adverb = adverb[1:]
    require(adverb and not has_stand_in(adverb) and syntax.word(verb) not in FORMS_OF_BE)
    require(not precedes or wording.headword_end == len(words))
    old = next((token for token in syntax.children(verb, "advmod") if _is_of_manner(fit, token, verb)), None)
    if old is not None and (old < verb) == precedes:
        start = min([old, *syntax.children(old, "advmod")])
        require(syntax.end_of(old) == old + 1 and syntax.word(start) not in ("as", "so", "too", "how", "more"))
        return replacement(start, old + 1, adverb)
    gone = range(0) if old is None else range(min([old, *syntax.children(old, "advmod")]), syntax.end_of(old))
    if precedes:
        require(syntax.tag(verb - 1) not in ("RB", "TO") or syntax.word(verb - 1) in ("also",))
        require(syntax.subject(verb) is not None and len(gone) <= 2)
        rest = [syntax.word(token) for token in range(verb, max(gone.stop, verb + 1)) if token not in gone]
        return replacement(verb, max(gone.stop, verb + 1), (*adverb, *rest))
    direct = syntax.child(verb, "dobj")
    last = max([verb, *syntax.children(verb, "prt"), *([] if direct is None else [syntax.end_of(direct) - 1])])
    require(not frame.clause and last - verb <= 5 and (direct is None or direct > verb))
    require(syntax.tag(last + 1) not in ("RB", "RP") and syntax.word(last).isalpha())
    require(syntax.word(last + 1) not in ("like", "as"))  # "look like"
    if not adverb[-1].endswith("ly"):  # "work hard", but not "work a machine hard"
        is_known = fit.seen(syntax.word(last), adverb[0]) > 0 or words[wording.headword_end] in STAND_INS
        require(words[wording.headword_end] in STAND_INS or direct is None or adverb[-1] in _OF_MANNER)
        require(not syntax.children(verb, "prt") or adverb[-1] in _OF_MANNER)  # not "hand in my work back"
        require(is_known and syntax.word(last + 1) not in ("to", "into") and not syntax.is_passive(verb))
    start = gone.start if gone else last
    kept = [syntax.word(token) for token in range(start, last + 1) if token not in gone]
    return replacement(start, last + 1, (*kept, *adverb))


def verb_for_adverb(fit: Fit, adverb: int, wording: Wording) -> Proposal:
    syntax = fit.syntax
    verb = syntax.parse.heads[adverb]
    require(syntax.tag(verb).startswith("VB") and len(wording.words) == 2 and syntax.word(verb) not in FORMS_OF_BE)
    lemma, form = verb_in_form_of(fit, verb, wording.words[1 - wording.headword])
    word = fit.vocabulary.number(lemma, VERB) or 0
    require(form == syntax.word(verb) or (fit.verb_replaces(verb, lemma, form) and fit.suits_partners(verb, word)))
    return replacement(verb, verb + 1, (form,))


def _is_of_manner(fit: Fit, token: int, verb: int) -> bool:
    word = fit.syntax.word(token)
    return token >= verb - 1 and (
        word in _OF_MANNER or (word.endswith("ly") and word not in _OF_THE_SENTENCE | _NEARLY_NOT)
    )


def _verb_before(fit: Fit, phrase: NounPhrase, wording: Wording) -> Proposal:
    """Where the verb is still missing: "I want to a speech"."""
    syntax = fit.syntax
    before = syntax.word(phrase.start - 1)
    awaits_verb = syntax.tag(phrase.start - 1) == "MD" or (before == "to" and syntax.word(phrase.start - 2) in _WISHES)
    is_subject = phrase.start < 2 or syntax.tag(phrase.start - 2)[:1] == "W"  # of a question: "Should children work?"
    if not awaits_verb or is_subject or has_stand_in(wording.link):
        raise Misfit(f'"{syntax.word(phrase.head).capitalize()}" must be the object of a verb for this phrase.')
    words = (wording.words[0], *wording.link, *_opening_for(fit, phrase, wording), syntax.word(phrase.modifiers))
    return replacement(phrase.start, phrase.modifiers + 1, words)


def _opening_for(fit: Fit, phrase: NounPhrase, wording: Wording) -> Words:
    """The sentence's determiner, unless the phrase is set with another: "go by bus", "catch a bus"."""
    syntax, own = fit.syntax, wording.opening(wording.second)
    written, noun = syntax.parse.lowered(phrase.start, phrase.modifiers), syntax.word(phrase.head)
    if phrase.is_bare_singular and own:
        require(own in (INDEFINITE, DEFINITE) and phrase.modifiers == phrase.compound)
        return (own,)
    is_set = not own and not wording.is_plural and not phrase.is_bare_singular
    if is_set and (phrase.opening == INDEFINITE or not fit.may_be_uncountable(noun) or wording.link):
        require(phrase.opening in (INDEFINITE, DEFINITE) and phrase.start == phrase.head - 1)
        require(not syntax.children(phrase.head, "prep", "relcl", "acl"))
        return ()
    return written
