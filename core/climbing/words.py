"""The words that people type for cards and plays, and cutting a text into them."""

import re
from enum import Enum, auto
from typing import NamedTuple

from core.cards import SUIT_LETTERS, SUIT_NAMES, TOKEN_PREFIXES, Suit
from core.spelling import squeezed

EITHER_JOKER = "*"
WILD = "W"
WILD_MARK = "✨"
UNSETTLED = "?"  # the face of a name that programs disagree on
BUTTON_MARKS = "💡★"  # on buttons, whose words can be typed back
PARTICLES = "啊吧的呀啦哦噢呗咯喽嘛哟了"


class Sort(Enum):
    FACE = auto()
    COUNT = auto()  # of the face that it stands beside
    SUIT = auto()
    SUIT_LETTER = auto()  # after its face, as in "Kh"
    NAME = auto()  # of a kind of play
    ROCKET = auto()
    TO = auto()
    WITH = auto()
    AS = auto()
    GAP = auto()
    UNREADABLE = auto()


class Shape(Enum):
    """A kind of play as people name it. Each game says which of its own kinds that is."""

    SINGLE = auto()
    TRIO = auto()
    TRIO_SINGLE = auto()
    TRIO_PAIR = auto()
    STRAIGHT = auto()
    MIXED_STRAIGHT = auto()
    STRAIGHT_FLUSH = auto()
    PAIR_RUN = auto()
    AIRPLANE = auto()
    AIRPLANE_SINGLES = auto()
    AIRPLANE_PAIRS = auto()
    FOUR_TWO = auto()
    FOUR_PAIRS = auto()
    BOMB = auto()
    SOFT_BOMB = auto()
    HARD_BOMB = auto()


class Meaning(NamedTuple):
    sort: Sort
    faces: str = ""
    number: int = 0  # a count's copies, or the cards that a name says its play has
    suit: Suit | None = None
    shape: Shape | None = None


class Word(NamedTuple):
    meaning: Meaning
    start: int
    end: int


def _either(names: str) -> str:
    """An English name is a whole word, or "attention" would hold a ten."""
    whole = (
        rf"{n}(?<![a-z]{n})(?![a-z])" if re.fullmatch("[a-z]{3,}", n) else n for n in names.split()
    )
    return "|".join(whole)


_NUMERALS = "一二三四五六七八九十"
_IN_ENGLISH = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_MEASURE = "[个张条只根]"
_FACE_AHEAD = f" ?(?:[2-9tjqka{_NUMERALS[1:]}勾钩丁圈框凯老尖]|10)"
# Only after a count, as a bare S may mean a joker.
_PLURAL = "|".join(f"(?<={count} .)s|(?<={count} 10)s" for count in ("of", *_IN_ENGLISH))
_FACES = {
    "BR": "双王|双鬼",
    # 大了 and 鬼啊 are remarks.
    "B": f"小[王鬼]|小(?![二{PARTICLES}])|🃏? ?(?:small|little|black) ?jokers?|🃏 ?small"
    f"|(?:🃏 ?joker|🃏|joker)[−-]|🃏b(?!ig)|{_either('xiao')}",
    "R": rf"大[王鬼]|大(?![{PARTICLES}])|🃏? ?(?:big|red) ?jokers?|🃏 ?big"
    rf"|(?:🃏 ?joker|🃏|joker)\+|🃏r|r|da(?![a-z])",
    EITHER_JOKER: f"王|鬼(?![{PARTICLES}])|🃏|{_either('jokers joker')}",
    WILD: f"{WILD_MARK}|逢人配|红配|配[牌子]?|百搭|万能牌?|[癞赖]子?|wild ?cards?|wilds?|w(?!o)",
    **{
        face: f"(?:{_either(names)})(?:儿|{_PLURAL})?"
        for face, names in {
            "3": "3 三 threes",
            "4": "4 四 fours",
            "5": "5 五 fives",
            "6": "6 六 sixes",
            "7": "7 七 sevens",
            "8": "8 八 eights",
            "9": "9 九 nines nine",
            "T": "10·(?=10) 10 0 十 tens ten",
            "J": "jacks jack j 勾 钩 丁勾 丁钩 丁",
            "Q": "queens queen q 圈 框 皮蛋 蛋 疙瘩",
            "K": "kings king k 凯 老开",
            "A": "aces ace a 尖 帽",
            "2": "2 二 小二 twos",
        }.items()
    },
}
_NAMES = {
    Shape.STRAIGHT_FLUSH: "同花(?:的? ?顺子?)?|straight[ -]?flush|flush",
    Shape.MIXED_STRAIGHT: "杂[花色]?的?顺子?",
    Shape.STRAIGHT: "顺子|单顺|顺|straight",
    Shape.PAIR_RUN: "连对|双顺|姐妹对|木板|tube|pair run",
    Shape.AIRPLANE_SINGLES: f"飞机带单(?!{_FACE_AHEAD})|airplane \\+ singles",
    Shape.AIRPLANE_PAIRS: f"飞机带对(?!{_FACE_AHEAD})|airplane \\+ pairs",
    Shape.AIRPLANE: "飞机(?:带(?:单|对|翅膀))?|airplane",
    # In 三个三带一个五, each word counts or names a card.
    Shape.TRIO_PAIR: rf"(?<![三3]{_MEASURE})(?<![仨三])三带(?:二|一?对)|夯"
    r"|full[ -]?house|trio \+ pair",
    Shape.TRIO_SINGLE: rf"(?<![三3]{_MEASURE})(?<![仨三])三带一|trio \+ single",
    Shape.FOUR_PAIRS: rf"(?<![四4]{_MEASURE})(?<!四)四带两对|four \+ pairs",
    Shape.FOUR_TWO: rf"(?<![四4]{_MEASURE})(?<!四)四带二|four \+ singles",
    Shape.TRIO: "三不带",
    Shape.SINGLE: "单[走出打]",
    Shape.SOFT_BOMB: "软炸弹?|soft bomb",
    Shape.HARD_BOMB: "硬炸弹?|hard bomb",
    Shape.BOMB: "炸弹?|bomb",
}
_COUNTS = {
    1: "单[张牌]?|single",
    2: f"一?对[子儿]?|pair(?: of)?|俩|两 *{_MEASURE}",
    3: "仨|三同张|triple|trio",
}
_ALONE = rf"(?<![\d{_NUMERALS}到至-])"  # so that it is no card of a longer group
_SUITS = SUIT_NAMES | TOKEN_PREFIXES | {f"{suit.name.lower()}?": suit for suit in Suit}
# Anywhere else, "a" is an ace.
_ARTICLE = (
    "^an? (?=(?:jack|queen|king|ace)(?:$| of)|straight|bomb|full|single|small|big|wild)|a (?=pair)"
)
# The first that fits is taken.
_LEXICON = [
    ("四大天王|天王炸|四王炸?|(?:all|four) jokers", Meaning(Sort.FACE, "BBRR")),
    ("王炸弹?|火箭|rocket", Meaning(Sort.ROCKET)),
    ("钢板|[二两]连三|三同连张|plate", Meaning(Sort.NAME, number=6, shape=Shape.AIRPLANE)),
    *(
        (
            f"(?<![{_NUMERALS}到至-]){numeral}连对",
            Meaning(Sort.NAME, "", 2 * n, None, Shape.PAIR_RUN),
        )
        for n, numeral in enumerate(("[二两]", *_NUMERALS[2:]), 2)
    ),
    # 五炸9 is five nines, but 五炸 is a bomb of fives.
    *(
        (f"{_ALONE}(?:{n}|{numeral})[星头线]?炸弹?(?={_FACE_AHEAD})", Meaning(Sort.COUNT, number=n))
        for n, numeral in enumerate(_NUMERALS[3:], 4)
    ),
    ("炸弹?(?=[^带]{1,4}带)", Meaning(Sort.COUNT, number=4)),  # with kickers, it is no bomb
    *((words, Meaning(Sort.NAME, shape=shape)) for shape, words in _NAMES.items()),
    *((words, Meaning(Sort.COUNT, number=n)) for n, words in _COUNTS.items()),
    *(
        (f"(?:{n}|{numeral}) *{_MEASURE}", Meaning(Sort.COUNT, number=n))
        for n, numeral in enumerate(_NUMERALS, 1)
    ),
    *((_either(name), Meaning(Sort.COUNT, number=n)) for n, name in enumerate(_IN_ENGLISH, 1)),
    (r"[到至~–—-]|\bto\b", Meaning(Sort.TO)),
    (r"=|当[作做成]?|\bas\b", Meaning(Sort.AS)),
    (f"带|{_either('with')}", Meaning(Sort.WITH)),
    *((name, Meaning(Sort.SUIT, suit=suit)) for name, suit in _SUITS.items()),
    (f"{_ARTICLE}|{_either('and play please the')}|\\bof\\b", Meaning(Sort.GAP)),
    *((words, Meaning(Sort.FACE, faces)) for faces, words in _FACES.items()),
    ("b", Meaning(Sort.FACE, "B")),
    (f"t(?:{_PLURAL})?", Meaning(Sort.FACE, "T")),
    *(
        (rf"(?<=[\dtjqka]){letter}", Meaning(Sort.SUIT_LETTER, suit=suit))
        for letter, suit in SUIT_LETTERS.items()
    ),
    ("[xds1一]", Meaning(Sort.FACE, UNSETTLED)),
    (
        f"^[ {BUTTON_MARKS}]*我?[先就再]?[出打来走上压][牌了]?"
        f"|[ ,、+·🚀💣{BUTTON_MARKS}{PARTICLES}]+|{_MEASURE}|[老和]",
        Meaning(Sort.GAP),
    ),
    (".", Meaning(Sort.UNREADABLE)),
]
# An empty group after each tells which one fitted, and costs nothing while they are tried.
_WORD = re.compile("|".join(f"(?:{words})()" for words, _ in _LEXICON), re.DOTALL)
_PASS = re.compile(
    r"我?(?:(?:不[要出管]|[要管打压]不[起上住过了]|过牌?|pass)[了啊,]?){1,6}|ipass|skip"
)


def words_of(text: str) -> list[Word]:
    """The words of a respelt text, less those that make no difference."""
    words = []
    for match in _WORD.finditer(text):
        meaning = _LEXICON[(match.lastindex or 0) - 1][1]
        if meaning.sort is not Sort.GAP:
            words.append(Word(meaning, *match.span()))
    return words


def gist(text: str) -> str:
    """A short phrase as `squeezed` spells it, less closing particles and a button's marks."""
    return squeezed(text).strip(BUTTON_MARKS).rstrip(PARTICLES + ",")


def is_pass(text: str) -> bool:
    return any(_PASS.fullmatch(gist(text) + end) for end in ("", "了"))


def is_applause(text: str) -> bool:
    return re.fullmatch("6{3,}", gist(text)) is not None
