import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from recipes.dictionary.induction import induced_senses
from wordfit.explore.contexts import REACH, ContextSpace, Windows, window_in


@given(st.lists(st.tuples(st.booleans(), st.integers(1, 5)), min_size=1, max_size=30))
def test_a_window_holds_the_other_words_of_its_sentence(steps):
    sentences = np.cumsum([ends for ends, _ in steps]).tolist()
    stream = [(sentence, 2 * at, word) for at, (sentence, (_, word)) in enumerate(zip(sentences, steps, strict=True))]
    windows = Windows.around(np.array(stream), np.arange(len(stream)))
    for row, (sentence, token, word) in enumerate(stream):
        near = stream[max(0, row - REACH) : row + REACH + 1]
        found = [(w, d) for w, d in zip(windows.words[row], windows.distances[row], strict=True) if d]
        assert found == [(w, abs(t - token)) for s, t, w in near if s == sentence and w != word]


def test_induced_senses_never_mix_rivers_with_money(dictionary):
    vocabulary = dictionary.vocabulary
    topics = [text.split() for text in ("river stream lake shore boat mud", "loan money credit debt cash mortgage")]
    sentences = [f"bank {a} {b}" for topic in topics for a in topic for b in topic if a != b]
    rows = [window_in(sentence, 0, vocabulary.number("bank", "n"), vocabulary) for sentence in sentences]
    windows = Windows(*map(np.concatenate, zip(*rows, strict=True)))
    found = dict(induced_senses(windows, windows, ContextSpace(dictionary.embeddings, vocabulary)))
    assert len(found) == 16
    for variant, clusters in found.items():
        assert set(clusters[:30]).isdisjoint(clusters[30:]), variant
