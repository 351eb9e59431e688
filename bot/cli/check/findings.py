"""What the check has found, printed as it goes."""

from dataclasses import dataclass, field

from bot.locales.translator import tidy
from bot.runtime.logs import redact


@dataclass
class Findings:
    failed: list[str] = field(default_factory=list)

    def ok(self, subject: str, text: str) -> None:
        _say("ok", subject, text)

    def warn(self, subject: str, text: str) -> None:
        """The bot runs in spite of it."""
        _say("warn", subject, text)

    def fail(self, subject: str, text: str) -> None:
        self.failed.append(subject)
        _say("FAIL", subject, text)


def _say(verdict: str, subject: str, text: str) -> None:
    print(f"{verdict:<4}  {subject}: {tidy(redact(text))}", flush=True)
