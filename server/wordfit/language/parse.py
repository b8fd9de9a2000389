"""A parsed sentence as plain data, so that nothing above this layer holds spaCy objects."""

from dataclasses import dataclass

Words = tuple[str, ...]  # in lower case


@dataclass(frozen=True, slots=True)
class Parse:
    """Parallel lists with one entry a token. Tags are Penn Treebank's; a root is its own head."""

    text: str
    words: list[str]
    starts: list[int]
    tags: list[str]
    deps: list[str]
    heads: list[int]

    def span(self, token: int) -> tuple[int, int]:
        return self.starts[token], self.starts[token] + len(self.words[token])

    def children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.words]
        for token, head in enumerate(self.heads):
            if head != token:
                children[head].append(token)
        return children

    def lowered(self, start: int, end: int) -> Words:
        return tuple([word.lower() for word in self.words[max(0, start) : end]])

    def narrowed(self, start: int, end: int, words: Words) -> tuple[int, int, Words]:
        """The same replacement of tokens, without the words that stay at either end."""
        while words and start < end and self.words[start].lower() == words[0]:
            start, words = start + 1, words[1:]
        while words and start < end and self.words[end - 1].lower() == words[-1]:
            end, words = end - 1, words[:-1]
        return start, end, words
