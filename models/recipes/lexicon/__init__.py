"""Read the lexicon's sources, check them against the corpus, and build them."""
