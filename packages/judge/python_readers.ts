// Stand-ins for the reading functions of two modules that Jutge.org has and most machines lack.

const YOGI = `import sys

sys.setrecursionlimit(1000000)
__all__ = ["read", "scan", "tokens"]
_words = (word for line in sys.stdin for word in line.split())


def read(kind):
    for word in _words:
        return kind(word)
    raise EOFError("no more input")


def scan(kind):
    try:
        return read(kind)
    except (EOFError, ValueError):
        return None


def tokens(kind):
    return map(kind, _words)
`;

const EASYINPUT = `import sys

sys.setrecursionlimit(1000000)
__all__ = ["read", "read_many", "read_line", "read_many_lines"]
_left = []  # The unread words of the current line, the next one last.


def _token(kind):
    while not _left:
        line = sys.stdin.readline()
        if not line:
            return None
        _left.extend(reversed(line.split()))
    word = _left.pop()
    if kind is not chr:
        return kind(word)
    if len(word) > 1:
        _left.append(word[1:])
    return word[0]


def read(*kinds, amount=1, as_list=True):
    values = [_token(kind) for kind in (kinds or (str,)) * amount]
    return values[0] if len(values) == 1 else values


def read_many(*kinds, amount=1):
    while True:
        try:
            value = read(*kinds, amount=amount)
        except ValueError:
            return
        if value is None or isinstance(value, list) and None in value:
            return
        yield value


def read_many_lines(rstrip=True, skip_empty=True):
    _left.clear()
    for line in iter(sys.stdin.readline, ""):
        if line.strip() or not skip_empty:
            yield line.rstrip("\\r\\n") if rstrip else line


def read_line(**options):
    return next(read_many_lines(**options), None)
`;

export const PYTHON_READERS: Record<string, string> = { yogi: YOGI, easyinput: EASYINPUT };
