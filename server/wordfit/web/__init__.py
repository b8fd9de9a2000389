"""`wordfit web`: the page in the browser, and LanguageTool's HTTP API."""
