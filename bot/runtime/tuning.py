"""Settings for the whole process, made once all its code is loaded."""

import gc

from threadpoolctl import threadpool_limits

YOUNG_OBJECTS = 20_000


def tune_process() -> None:
    # All that is loaded stays for good, so the collector need not walk it again and again.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    # On a busy machine NumPy's threads wait for each other, and a computer thinks for longer.
    threadpool_limits(1)
