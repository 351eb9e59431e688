"""Telegram's dialect of HTML, its length limits, and the commands it finds in plain text."""

import re
from dataclasses import dataclass
from html import escape

from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.records import Entity, Formatted

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_SOURCE_BYTES = 32768
MAX_ENTITIES = 100

COMMAND = re.compile(r"(?<![\w/<>])/([A-Za-z0-9_]{1,64}+)(?:@([A-Za-z0-9_]{3,32}+))?+(?![\w/<>])")
_MENTION = re.compile(r"(?<![\w@])@[A-Za-z0-9_]{2,32}+(?!\w)")

_ENTITY_TYPES = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
_TAG = re.compile(r"""<(/?)([^\s>]*+)((?:"[^"]*+"|'[^']*+'|[^>])*+)(>?)""")
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?""")
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9A-Fa-f]{1,6}));?")
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,18})")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def message_text(source: str, parse_mode: str) -> Formatted:
    if not source:
        raise bad_request("message text is empty")
    body = _parse(source, parse_mode)
    if not body.text:
        raise bad_request("text must be non-empty")
    if len(body.text) > MAX_TEXT:
        raise bad_request("message is too long")
    return body


def caption_text(source: str, parse_mode: str) -> Formatted:
    body = _parse(source, parse_mode)
    if len(body.text) > MAX_CAPTION:
        raise bad_request("message caption is too long")
    return body


def typed_text(text: str) -> Formatted:
    """What a person typed, with its commands and @mentions marked."""
    text = text.strip()
    entities = [
        Entity(kind, utf16_length(text[: found.start()]), len(found[0]))
        for kind, pattern in (("bot_command", COMMAND), ("mention", _MENTION))
        for found in pattern.finditer(text)
    ]
    entities.sort(key=lambda entity: entity.offset)
    return Formatted(text, tuple(entities[:MAX_ENTITIES]), escape(text, quote=False))


def _parse(source: str, parse_mode: str) -> Formatted:
    try:
        size = len(source.encode())
    except UnicodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    if size > MAX_SOURCE_BYTES:
        raise bad_request("text is too long")
    if not parse_mode:
        return typed_text(source)
    if parse_mode.lower() != "html":
        raise bad_request("unsupported parse_mode")
    text, spans = _parse_html(source)
    return _trimmed(text, spans, source)


@dataclass(slots=True)
class _Span:
    tag: str
    attributes: dict[str, str]
    start: int
    end: int = 0


def _parse_html(source: str) -> tuple[str, list[_Span]]:
    pieces: list[str] = []
    spans: list[_Span] = []
    unclosed: list[_Span] = []
    position = length = 0
    for tag in _TAG.finditer(source):
        pieces.append(_unescape(source[position : tag.start()]))
        length += utf16_length(pieces[-1])
        position = tag.end()
        name = tag[2].lower()
        if tag[1]:
            _check_end_tag(tag, unclosed)
            unclosed.pop().end = length
        else:
            spans.append(_Span(name, _check_start_tag(tag), length))
            unclosed.append(spans[-1])
    if unclosed:
        problem = f'Can\'t find end tag corresponding to start tag "{unclosed[-1].tag}"'
        raise bad_request(f"can't parse entities: {problem}")
    pieces.append(_unescape(source[position:]))
    return "".join(pieces), spans


def _check_start_tag(tag: re.Match[str]) -> dict[str, str]:
    name = tag[2].lower()
    if name not in _ENTITY_TYPES and (tag[3] or tag[4]):
        raise _misplaced(f'Unsupported start tag "{name}"', tag)
    if not tag[4]:
        raise _misplaced("Unclosed start tag", tag)
    attributes = {key: _unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(tag[3])}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _misplaced('Tag "span" must have class "tg-spoiler"', tag)
    if name == "tg-time" and not _TIME_FORMAT.fullmatch(attributes.get("format", "")):
        raise _misplaced("Invalid date format used", tag)
    return attributes


def _check_end_tag(tag: re.Match[str], unclosed: list[_Span]) -> None:
    if not unclosed:
        raise _misplaced("Unexpected end tag", tag)
    if not tag[4] or tag[3].strip():
        raise _misplaced("Unclosed end tag", tag)
    if (name := tag[2].lower()) not in ("", unclosed[-1].tag):
        expectation = f', expected "</{unclosed[-1].tag}>", found "</{name}>"'
        raise _misplaced("Unmatched end tag", tag, expectation)


def _misplaced(problem: str, tag: re.Match[str], detail: str = "") -> ApiError:
    offset = len(tag.string[: tag.start()].encode())
    return bad_request(f"can't parse entities: {problem} at byte offset {offset}{detail}")


def _unescape(text: str) -> str:
    return _REFERENCE.sub(_character, text) if "&" in text else text


def _character(reference: re.Match[str]) -> str:
    if reference[1]:
        return _NAMED[reference[1]]
    code = int(reference[2]) if reference[2] else int(reference[3], 16)
    return chr(code) if 0 < code < 0xD800 or 0xDFFF < code <= 0x10FFFF else reference[0]


def _trimmed(text: str, spans: list[_Span], source: str) -> Formatted:
    shift = len(text) - len(text.lstrip())
    text = text.strip()
    limit = utf16_length(text)
    entities = []
    for span in spans:
        start, end = max(span.start - shift, 0), min(span.end - shift, limit)
        if start < end and (entity := _entity(span, start, end - start)):
            entities.append(entity)
    return Formatted(text, tuple(entities[:MAX_ENTITIES]), source)


def _entity(span: _Span, offset: int, length: int) -> Entity | None:
    """The entity that a tag stands for; a link or a time that makes no sense stays plain text."""
    kind, attributes = _ENTITY_TYPES[span.tag], span.attributes
    if kind == "text_link":
        url = attributes.get("href", "")
        if user := _USER_LINK.fullmatch(url):
            return Entity("text_mention", offset, length, (("user", int(user[1])),))
        return Entity(kind, offset, length, (("url", url),)) if is_link(url) else None
    if kind == "date_time":
        unix, style = attributes.get("unix", ""), attributes.get("format", "")
        if not re.fullmatch(r"[0-9]{1,10}", unix):
            return None
        return Entity(kind, offset, length, (("unix_time", int(unix)), ("date_time_format", style)))
    if kind == "blockquote" and "expandable" in attributes:
        kind = "expandable_blockquote"
    return Entity(kind, offset, length)


def is_link(url: str) -> bool:
    return re.fullmatch(r"(https?|tg)://\S+|t\.me/\S+", url) is not None
