// Stand-ins for two modules that Jutge.org has and most machines lack. They keep the odd habits of
// yogi 2.0.3 and easyinput 2.3, so that a program gets the verdict that it would get there.

const YOGI =
  `# With no __all__, "from yogi import *" brings these names too, and programs rely on that.
import sys
from typing import Iterator, Optional, TextIO, Type, TypeVar

sys.setrecursionlimit(1000000)
version = "2.0.3"
T = TypeVar("T", int, float, str)


class Yogi:
    def __init__(self, file):
        self._words = (word for line in file for word in line.split())

    def tokens(self, t):
        if t not in (int, float, str):
            raise TypeError("yogi reads only int, float and str")
        for word in self._words:
            yield t(word)

    def read(self, t):
        for value in self.tokens(t):
            return value
        raise EOFError("no more input")

    def scan(self, t):
        try:
            return self.read(t)
        except (EOFError, ValueError):
            return None


_input = Yogi(sys.stdin)
read, scan, tokens = _input.read, _input.scan, _input.tokens
`;

const EASYINPUT = `import enum
import sys

sys.setrecursionlimit(1000000)
version = "2.3"
__all__ = ["read", "read_many", "read_line", "read_many_lines", "set_eof_handling", "EOFModes"]

EOFModes = enum.Enum("EOFModes", "ReturnNone RaiseException", start=0)
_mode = EOFModes.ReturnNone
_STDIN = (line.rstrip("\\n") for line in iter(lambda: sys.stdin.readline(), ""))
_unread = {}  # For each file, the words that are left of its current line, the next one last.


def set_eof_handling(mode):
    global _mode
    if mode not in list(EOFModes):
        raise TypeError("the mode must be one of EOFModes")
    _mode = mode


def _ended():
    if _mode is EOFModes.RaiseException:
        raise EOFError("no more input")


def _token(file, kind):
    words = _unread.setdefault(file, [])
    while not words:
        line = next(iter(file), None)
        if line is None:
            return _ended()
        words.extend(reversed(line.split()))
    # A word that does not convert is still there for the next call.
    value = words[-1][0] if kind is chr else kind(words[-1])
    word = words.pop()
    if kind is chr and len(word) > 1:
        words.append(word[1:])
    return value


def _check(amount):
    if not isinstance(amount, int):
        raise TypeError("the amount must be an integer")
    if amount < 0:
        raise ValueError("the amount cannot be negative")


def read(*types, file=_STDIN, amount=1, as_list=True):
    _check(amount)
    types = types or (str,)
    if len(types) == 1 and amount < 2:  # Even an amount of 0 reads one.
        return _token(file, types[0])
    values = (_token(file, kind) for _ in range(amount) for kind in types)
    return list(values) if as_list else values


def read_many(*types, file=_STDIN, amount=1):
    _check(amount)
    # The mode also holds for any read in the body of the caller's loop.
    before = _mode
    set_eof_handling(EOFModes.RaiseException)
    try:
        while True:
            yield read(*types, file=file, amount=amount)
    except (EOFError, ValueError):
        pass
    finally:
        set_eof_handling(before)


def _line(file, rstrip, skip_empty):
    if skip_empty:  # This strips both ends, and keeps the unread words.
        return next(filter(None, map(str.strip, file)), None)
    _unread.pop(file, None)
    line = next(iter(file), None)
    return line.rstrip("\\r\\n") if line and rstrip else line


def read_line(*, file=_STDIN, rstrip=True, skip_empty=False):
    line = _line(file, rstrip, skip_empty)
    return _ended() if line is None else line


def read_many_lines(*, file=_STDIN, rstrip=True, skip_empty=False):
    yield from iter(lambda: _line(file, rstrip, skip_empty), None)
`;

export const PYTHON_READERS: Record<string, string> = { yogi: YOGI, easyinput: EASYINPUT };
