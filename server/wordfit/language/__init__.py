"""English as the checker sees it: sentences, parses, word pairs and word forms."""
