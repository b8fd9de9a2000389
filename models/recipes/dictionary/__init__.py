"""Build and evaluate the collocation dictionary."""
