"""The varieties of English, under LanguageTool's codes."""

NAMES = {
    "en": "English",
    "en-US": "English (US)",
    "en-GB": "English (GB)",
    "en-AU": "English (Australian)",
    "en-CA": "English (Canadian)",
    "en-NZ": "English (New Zealand)",
    "en-ZA": "English (South African)",
}
_SPELT_AS_IN_BRITAIN = frozenset({"en-gb", "en-au", "en-nz", "en-za", "en-ie", "en-in"})


def is_english(code: str) -> bool:
    return code.lower().partition("-")[0] == "en"


def is_british(code: str) -> bool:
    return code.lower() in _SPELT_AS_IN_BRITAIN


def name_of(code: str) -> str:
    return NAMES.get(code, "English" if is_english(code) else code)
