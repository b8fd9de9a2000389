"""LanguageTool's HTTP API, which many editors can be pointed at. `docs/languagetool.md` describes it."""
