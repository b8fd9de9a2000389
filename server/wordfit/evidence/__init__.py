"""What is known about words and pairs: counts, the semantic space, the lexicon and the context model."""
