"""The context model: planting errors, tuning the adapter and reading text with it."""
