"""The collocation dictionary: senses, partners, examples and neighbours."""
