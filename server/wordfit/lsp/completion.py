"""Completion before a noun offers its adjectives."""

from lsprotocol import types

from wordfit.checker.wording import times
from wordfit.explore.dictionary import Dictionary
from wordfit.language.vocabulary import ADJECTIVE, NOUN
from wordfit.lsp.partners import PartnerWriter
from wordfit.lsp.passage import Passage
from wordfit.lsp.positions import LineIndex


def completions(
    dictionary: Dictionary, passage: Passage, offset: int, lines: LineIndex, past_cursor: bool
) -> list[types.CompletionItem]:
    """`offset` is at the start of the noun, or in the spaces before it. `past_cursor` lets it lose its capital."""
    noun = passage.token_before(offset) + 1
    if noun == len(passage.parse.words) or passage.word_class(noun) != NOUN or not passage.can_replace(noun):
        return []
    start, word = passage.span(noun)[0], passage.parse.words[noun]
    if start < offset or passage.source[offset:start].strip(" \t"):
        return []
    vocabulary, items = dictionary.vocabulary, dict[str, types.CompletionItem]()
    writer = PartnerWriter(passage, vocabulary)
    for rank, partner in enumerate(dictionary.adjectives_for(word, passage.sentence, passage.parse.starts[noun])):
        adjective = vocabulary.number(partner.word, ADJECTIVE)
        assert adjective is not None
        edits = writer.before(noun, adjective, past_cursor) if offset == start else writer.in_gap(offset, adjective)
        new, *others = (types.TextEdit(lines.range(edit.start, edit.end), edit.text) for edit in edits)
        label = new.new_text.split()[0]
        item = types.CompletionItem(
            label,
            kind=types.CompletionItemKind.Text,
            detail=", ".join(filter(None, [partner.level, f"seen {times(partner.count)}"])),
            sort_text=f"{rank:04}",
            text_edit=new,
            additional_text_edits=others,
        )
        items.setdefault(label, item)
    return list(items.values())
