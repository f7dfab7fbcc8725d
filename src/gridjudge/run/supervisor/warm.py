"""Running a Python script in a fork, just as the interpreter would have run it.

The script takes over the real `__main__` module, and can end through the interpreter's own
shutdown. That takes longer than most cases do, so it is skipped when it has nothing to do.
"""

import _thread
import atexit
import gc
import os
import sys

_PLAIN_KINDS = {list, tuple, dict, set, type(lambda: None)}


class Script:
    def __init__(self, path: str, preloaded: list[str]) -> None:
        with open(path, "rb") as file:
            self._code = compile(file.read(), path, "exec", dont_inherit=True)
        sys.path[0] = os.path.dirname(path)
        for name in preloaded:
            __import__(name)

        self._namespace = vars(sys.modules["__main__"])
        for name in list(self._namespace):
            if not name.startswith("__"):
                del self._namespace[name]
        loader = type(self._namespace["__loader__"])("__main__", path)
        self._namespace.update(__doc__=None, __file__=path, __loader__=loader)
        self._untouched = _hooks()

    def run(self, arguments: list[str]) -> None:
        """Returns or raises only if the interpreter's shutdown has work to do."""
        sys.argv = [self._code.co_filename, *arguments]
        try:
            exec(self._code, self._namespace)
        except SystemExit as stop:
            if stop.code is None or type(stop.code) is int:
                self._exit_if_idle(stop.code or 0)
            raise
        except Exception as error:
            if self._is_idle() and error.__traceback__:
                error.__traceback__ = error.__traceback__.tb_next  # without this frame
                sys.excepthook(type(error), error, error.__traceback__)
                self._exit_if_idle(1)
            raise
        else:
            self._exit_if_idle(0)
        finally:
            gc.unfreeze()  # or the shutdown could not collect what `__main__` holds

    def _is_idle(self) -> bool:
        """Whether no thread, exit handler or finaliser could still write or fail."""
        if _hooks() != self._untouched:
            return False
        # All that the supervisor made is frozen, so these are the script's own objects.
        kinds = set(map(type, gc.get_objects())) - _PLAIN_KINDS
        return not any(hasattr(kind, "__del__") for kind in kinds)

    def _exit_if_idle(self, status: int) -> None:
        if not 0 <= status <= 255 or not self._is_idle():
            return
        try:
            sys.stdout.flush()
            sys.stderr.flush()
        except (OSError, ValueError):
            return
        os._exit(status)


def _hooks() -> tuple[object, ...]:
    """All else through which a script can leave work for the shutdown."""
    return (
        getattr(sys, "stdout", None),
        getattr(sys, "stderr", None),
        getattr(sys, "excepthook", None),
        len(sys.modules),
        atexit._ncallbacks(),
        _thread._count(),
    )
