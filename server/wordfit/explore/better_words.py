"""Other words for one that need not be wrong."""

from wordfit.checker.findings import Suggestion
from wordfit.checker.proposals import Proposal
from wordfit.explore.fit import Fit
from wordfit.explore.passage import OpenPassage
from wordfit.language.vocabulary import ADJECTIVE, NOUN

MAX_BETTER_WORDS = 8


def better_words(passage: OpenPassage, token: int) -> list[Suggestion]:
    """The best first, with edits of the source."""
    if token not in passage.offers.sentence.words or passage.parse.deps[token] == "prep":  # "including"
        return []
    by_word: dict[int | None, Proposal] = {}
    for proposal in passage.offers.alternatives(token):
        if _fits(passage.fit, token, proposal):
            by_word.setdefault(proposal.swap, proposal)
    written = [offer for proposal in by_word.values() if (offer := passage.written(proposal))]
    sound = passage.offers.sound(written[:MAX_BETTER_WORDS], "high")
    return list(filter(None, map(passage.in_source, sound)))


def _fits(fit: Fit, token: int, proposal: Proposal) -> bool:
    if (
        proposal.backing and proposal.backing.firm
    ):  # a rule knows that the written word is wrong, so that word's habits are no guide
        return True
    word = proposal.swap or 0
    lemma, word_class = fit.vocabulary.lemmas[word], fit.vocabulary.classes[word]
    if not proposal.words or not fit.suits_partners(token, word):
        return False
    if word_class == ADJECTIVE:
        return fit.adjective_replaces(token, lemma)
    if word_class == NOUN:
        return fit.noun_replaces(token, lemma, proposal.words[0])
    if " " in lemma or proposal.end > token + 1:  # a particle comes or goes, and the pair's count has vouched for that
        is_simple = fit.syntax.frame(token) == (True, "") and not fit.syntax.is_passive(token)
        return is_simple and proposal.pairing is not None and fit.verb_has_aspect(token, lemma)
    return proposal.start == token and fit.verb_replaces(token, lemma, proposal.words[0])
