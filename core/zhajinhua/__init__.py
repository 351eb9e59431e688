"""Three-card hands, and the betting game Zha Jin Hua (炸金花)."""

from core.zhajinhua.hands import HandType, classify, compare, winners

__all__ = ["HandType", "classify", "compare", "winners"]
