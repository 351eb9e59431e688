"""House rules: what a group may change. The defaults are the standard games."""

from dataclasses import asdict, dataclass

Choice = str | int | bool


@dataclass(frozen=True, slots=True)
class HouseRules:
    hints: bool = True
    two_three_five: str = "any"  # which three of a kind 2-3-5 beats: "any", "aces" or "off"
    a23_high: bool = False
    straight_over_flush: bool = False
    blind_rounds: int = 0
    double_compare: bool = False
    round_cap: int = 10
    open_deal: bool = True
    bonus: bool = False  # 喜钱
    grab: bool = False  # 抢地主
    doubling: bool = False  # 加倍
    reveal: bool = False  # 明牌
    tribute: bool = True  # 进贡
    open_counts: bool = False  # or only from ten cards down
    three_tries: bool = False  # at A, after which a team goes back to 2
    passing: bool = False  # by choice, where the game would make you play
    aces_bomb: bool = False  # AAA
    computers: str = "normal"  # the level of one that is seated with none named


STANDARD = HouseRules()

# Every value that each rule can take, the standard one first.
CHOICES: dict[str, tuple[Choice, ...]] = {
    **{name: (usual, not usual) for name, usual in asdict(STANDARD).items()},
    "two_three_five": ("any", "aces", "off"),
    "blind_rounds": (0, 1, 2, 3),
    "round_cap": (10, 15, 20, 5),
    "computers": ("normal", "hard", "easy"),
}

THREE_CARD_RULES = ("two_three_five", "a23_high", "straight_over_flush")
GENERAL_RULES = ("hints", "computers")  # each game names its own
