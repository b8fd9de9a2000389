"""Source text in, prose and a map back to the source out. Nothing here knows how prose is checked."""

from wordfit.formats.catalogue import FORMATS, format_for_language, format_for_path

__all__ = ["FORMATS", "format_for_language", "format_for_path"]
