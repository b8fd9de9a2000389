"""Reads what a client asks of /v2/check."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl

from starlette.exceptions import HTTPException

from wordfit.errors import WordfitError
from wordfit.formats.annotated import Markup
from wordfit.service.check_queue import refuse_if_too_long
from wordfit.web.languagetool.languages import is_english

_MOST_BYTES = 5_000_000  # of the form; decoding more would stall the other callers
_MOST_FIELDS = 100
_ANY_LANGUAGE = ("auto", "<none>")  # the second is from TeXstudio with no spelling dictionary
_LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,8}(?:-[A-Za-z\d]{1,12}){0,5}")
# LibreOffice 7.4 sends its text as it is, with any "&", "+" and "%". An encoded text has no space.
_NOT_ENCODED = re.compile(r"text=(?=[^ ]*+ )(.*)&language=([\w-]++)(?:&username=[^&]*+&apiKey=[^&]*+)?", re.DOTALL)
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")
# Some clients cannot annotate, and send markup as text. Only signs that prose never has count.
_SIGNS_OF_FORMATS = {
    "html": re.compile(r"\A\s*+<[!a-z].*</(?:p|div|li|body)>", re.DOTALL),
    "latex": re.compile(r"\\(?:begin|section|emph|textbf|textit)\{"),
    "markdown": re.compile(
        r"\*(?<!\w\*)\w[^*\n]{0,200}+(?<! )\*|\]\(https?:|^```|</(?:[abiu]|em|strong)>", re.MULTILINE
    ),
}
_BAD_DATA = "'data' must be JSON with either a 'text' or an 'annotation', whose parts each have 'text' or 'markup'."


@dataclass(frozen=True, slots=True)
class Query:
    source: str  # with its markup
    format: str
    markup: tuple[Markup, ...]
    language: str  # never "auto"
    language_is_guessed: bool
    picky: bool
    whole_text_only: bool  # the client asks separately for what can be found in one sentence
    disabled: frozenset[str]  # rules and categories, whose ids never clash
    enabled: frozenset[str]
    enabled_only: bool

    def wants(self, rule: str, category: str) -> bool:
        if rule in self.disabled or rule in self.enabled:
            return rule not in self.disabled
        return category not in self.disabled and (category in self.enabled or not self.enabled_only)


def read_query(in_address: bytes, body: bytes, names_itself: bool) -> Query:
    """Any body is a form, since clients mislabel theirs. LibreOffice does not name itself in a User-Agent."""
    fields = _form(in_address, True) | _form(body, names_itself)
    source, markup = _text(fields)
    enabled = frozenset(_list(fields, "enabledRules") + _list(fields, "enabledCategories"))
    enabled_only = fields.get("enabledOnly", "").lower() in ("true", "yes")
    if enabled_only and not enabled:
        raise WordfitError("With 'enabledOnly', name some 'enabledRules' or 'enabledCategories'.")
    return Query(
        source,
        "text" if markup else next((name for name, sign in _SIGNS_OF_FORMATS.items() if sign.search(source)), "text"),
        markup,
        _language(fields),
        language_is_guessed=fields["language"] in _ANY_LANGUAGE,
        picky=fields.get("level", "").lower() == "picky",
        whole_text_only=fields.get("mode") == "textLevelOnly",
        disabled=frozenset(_list(fields, "disabledRules") + _list(fields, "disabledCategories")),
        enabled=enabled,
        enabled_only=enabled_only,
    )


def _form(data: bytes, is_encoded: bool) -> dict[str, str]:
    if len(data) > _MOST_BYTES:
        raise HTTPException(413, f"This request is larger than {_MOST_BYTES // 1_000_000} MB. Send a shorter text.")
    try:
        form = data.decode()
        if not is_encoded and (parts := _NOT_ENCODED.fullmatch(form)):
            return {"text": parts[1], "language": parts[2]}
        # Strictly, since offsets into a text that was decoded by guessing would mark the wrong words.
        return dict(parse_qsl(form, keep_blank_values=True, errors="strict", max_num_fields=_MOST_FIELDS))
    except ValueError:
        raise WordfitError("The request must be a URL-encoded form, in UTF-8.") from None


def _list(fields: Mapping[str, str], name: str) -> list[str]:
    return fields.get(name, "").replace(",", " ").split()


def _language(fields: Mapping[str, str]) -> str:
    code = fields.get("language", "")
    if code in _ANY_LANGUAGE:
        code = next(filter(is_english, _list(fields, "preferredVariants")), "en-US")
    if not _LANGUAGE_CODE.fullmatch(code := code.replace("_", "-")):
        raise WordfitError("Give a 'language', such as 'en-US' or 'auto'.")
    return code


def _text(fields: Mapping[str, str]) -> tuple[str, tuple[Markup, ...]]:
    if ("text" in fields) == ("data" in fields):
        raise WordfitError("Give either 'text' or 'data'.")
    parts, markup, length, stand_ins = [], [], 0, 0
    for part in [{"text": fields["text"]}] if "text" in fields else _annotation(fields["data"]):
        match part:
            case {"text": str(written)} if part.get("markup") is None:
                pass
            case {"markup": str(written)} if part.get("text") is None:
                if not isinstance(reads_as := part.get("interpretAs") or "", str):
                    raise WordfitError(_BAD_DATA)
                markup.append(Markup(length, length + len(written), _whole(reads_as)))
                stand_ins += len(reads_as)
            case _:
                raise WordfitError(_BAD_DATA)
        parts.append(written)
        length += len(written)
        refuse_if_too_long(length + stand_ins)
    return _whole("".join(parts)), tuple(markup)


def _annotation(data: str) -> list[dict[str, object]]:
    try:
        parsed = json.loads(data)
    except (ValueError, RecursionError):
        raise WordfitError(_BAD_DATA) from None
    match parsed:
        case {"annotation": list(parts)} if "text" not in parsed:
            return parts
        case {"text": text} if "annotation" not in parsed:
            return [{"text": text}]
    raise WordfitError(_BAD_DATA)


def _whole(text: str) -> str:
    """A client that counts in UTF-16 may cut an emoji in half. The stand-in is as long."""
    return _HALF_CHARACTER.sub("\ufffd", text)
