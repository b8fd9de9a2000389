"""Parse sentences with spaCy's small English pipeline."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from threading import Lock

from wordfit.language.parse import Parse

_UNUSED = ["ner", "lemmatizer", "attribute_ruler", "senter", "strings"]
_BLANK = "wordfit.blank_tokenizer"
_BATCH = 16  # as fast as 64, and 50 MB smaller
_KEPT_WORDS = 6000  # spaCy is much quicker on a word that it has kept, and the first to come include the commonest


class Parser:
    def __init__(self, pipeline: Path) -> None:
        import spacy
        from spacy.tokenizer import Tokenizer
        from thinc.api import use_ops

        self._lock = Lock()
        # spaCy would build its default tokenizer, only to overwrite every rule with the pipeline's.
        spacy.registry.tokenizers.register(_BLANK, func=lambda: lambda nlp: Tokenizer(nlp.vocab))
        # numpy's BLAS is about twice as fast as the one thinc bundles.
        with use_ops("numpy", use_blis=False):
            self._nlp = spacy.load(pipeline, exclude=_UNUSED, config={"nlp": {"tokenizer": {"@tokenizers": _BLANK}}})
        for labels in self._nlp.pipe_labels.values():  # the only ones of its 80,000 strings that we need
            for label in labels:
                self._nlp.vocab.strings.add(label)

    def parse(self, sentences: Sequence[str]) -> list[Parse]:
        with self._lock, nullcontext() if len(self._nlp.vocab) < _KEPT_WORDS else self._nlp.memory_zone():
            return [
                Parse(
                    text=text,
                    words=[token.text for token in doc],
                    starts=[token.idx for token in doc],
                    tags=[token.tag_ for token in doc],
                    deps=[token.dep_ for token in doc],
                    heads=[token.head.i for token in doc],
                )
                for text, doc in zip(sentences, self._nlp.pipe(sentences, batch_size=_BATCH), strict=True)
            ]
