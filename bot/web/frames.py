"""The frames that a page may send. They are a public interface: add to them, never change them."""

from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, Field

MAX_FRAME_BYTES = 8192
REACTIONS = ("👍", "😂", "😮", "😭", "🍵")

Short = Annotated[str, Field(max_length=64, pattern=r"^[^\x00]*$")]


class PageReason(StrEnum):
    BAD_FRAME = "bad-frame"
    REACTS_TOO_FAST = "reacts-too-fast"
    OUR_FAULT = "our-fault"


class Greeting(BaseModel, strict=True):
    auth: str
    table: Short | None = None  # a link, in place of the signed one; empty for the home
    hand: Short | None = None  # the one that it was showing, whose result it may have missed
    looking: bool = True


class Request(BaseModel, strict=True):
    id: Short | int | None = None
    do: Short = "move"
    arg: Short = ""
    move: Annotated[str, Field(max_length=200)] = ""
    cards: Annotated[list[Short], Field(max_length=54)] = []
    revision: int | None = None  # without one, the move is for whenever it arrives in the hand
    hand: Short | None = None  # by default, the one that the page was last sent
