"""A parsed sentence as plain data, so that nothing above this layer holds spaCy objects."""

from dataclasses import dataclass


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
