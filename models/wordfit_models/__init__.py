"""Wordfit's built models, under CC BY-SA 4.0. The model card, `models/README.md`, credits their sources."""

from pathlib import Path

FOLDER = Path(__file__).parent
