"""Ending in good order on Ctrl-C, a closed window or `kill`."""

import asyncio
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_ENDINGS = (signal.SIGINT, signal.SIGHUP, signal.SIGTERM)
_PATIENCE_SECONDS = 10


@contextmanager
def stopping_on_signals(stop: Callable[[], object]) -> Iterator[None]:
    """Have the running loop call `stop`, which is therefore never in the middle of anything.

    A process too busy to get there is ended by an alarm, so that none outlives its window.
    """
    loop = asyncio.get_running_loop()

    def on_signal(*_: object) -> None:
        signal.alarm(_PATIENCE_SECONDS)
        loop.call_soon_threadsafe(stop)

    # A signal that was ignored, as by `nohup`, stays ignored.
    heeded = [ending for ending in _ENDINGS if signal.getsignal(ending) != signal.SIG_IGN]
    before = {ending: signal.signal(ending, on_signal) for ending in heeded}
    try:
        yield
    finally:
        signal.alarm(0)
        for ending, handler in before.items():
            signal.signal(ending, handler)
