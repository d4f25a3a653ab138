# Calls a program's functions as it is told to. packages/tutor/adapters/calls/probe.ts has the protocol.
import ast, enum, functools, importlib, inspect, io, os, sys, types


class Printed(io.StringIO):
    def write(self, text):
        if self.tell() > 1 << 20:
            raise SystemExit("it prints without end")
        return super().write(text)


mode, *codes = sys.stdin.read().split("\n")[:-1]
paths, sys.argv[1:] = [os.path.abspath(path) for path in sys.argv[1:]], []
out, sys.stdout = sys.stdout, Printed()
sys.path[:0] = sorted({os.getcwd(), *map(os.path.dirname, paths), *(os.path.dirname(os.path.dirname(path)) for path in paths)}, key=len)


def load(path):
    name = os.path.relpath(path)[:-3].replace(os.sep, ".")
    try:
        return importlib.import_module(name)
    except BaseException:
        pass
    # A script fails when it reads its input, and may define more after that.
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__, module.__package__ = path, name.rpartition(".")[0]
    for statement in ast.parse(open(path, "rb").read()).body:
        try:
            exec(compile(ast.Module([statement], []), path, "exec"), vars(module))
        except BaseException:
            pass


def is_own(thing):
    return getattr(sys.modules.get(getattr(thing, "__module__", None)), "__file__", None) in paths


def signature(name, function, skipped=0):
    try:
        all = list(inspect.signature(function).parameters.values())[skipped:]
    except (TypeError, ValueError):
        all = []
    plain = [each for each in all if each.kind <= each.POSITIONAL_OR_KEYWORD]
    most = 10 if any(each.kind == each.VAR_POSITIONAL for each in all) else len(plain)
    return "%s/%d/%d" % (name, sum(each.default is each.empty for each in plain), most)


@functools.lru_cache(None)
def methods(kind):
    return [
        signature(name, member, 1)
        for name, member in inspect.getmembers(kind) if is_own(kind)
        if isinstance(member, property) or inspect.isfunction(member)
        if not name.startswith("__") or name in ("__gt__", "__lt__", "__cmp__", "__call__")
    ]


def member_of(kind):
    def spellings(each):
        return each.value, each.name.lower().strip("_"), each.name.lower().rstrip("s")

    return lambda key: next(each for each in kind if key in spellings(each) or str(key).lower() in spellings(each))


def fields(value):
    if isinstance(value, dict):
        return list(value.items())
    if isinstance(value, (list, tuple, set, frozenset)):
        return list(enumerate(value))
    if is_own(type(value)) and not isinstance(value, (enum.Enum, str, int)):
        return [(name, getattr(value, name, None)) for name in getattr(value, "__slots__", None) or vars(value)]


def show(value, sides, depth=4):
    for side, each in sides:
        if value is each:
            return "<%s>" % side
    parts = fields(value)
    if parts is None:
        return str(value)
    shown = [show(part, sides, depth - 1) for _, part in parts[:20] if depth]
    return "[%s]" % ",".join(shown)


def run(code):
    sys.stdout, stack, sides = Printed(), [], []
    for step in code.split("\t"):
        kind, (count, _, name) = step[0], step[1:].partition(" ")
        if kind in '"#':
            stack.append(step[1:] if kind == '"' else int(count))
        elif kind == "<":
            sides.append((count, stack[-1]))
        else:
            args = [stack.pop() for _ in range(int(count))][::-1]
            if kind == "{":
                stack.append({key: arg for keys, arg in zip(name.split(";"), args) for key in keys.split(",")})
                continue
            if kind in "[(":
                stack.append(args if kind == "[" else functions[name](*args))
                continue
            member = getattr(stack[-1], name)
            result = member(*args) if callable(member) else member
            if kind == ".":
                stack[-1] = result
    value = stack[0]
    parts = fields(value)
    head = [] if parts is None else [type(value).__name__, *(methods(type(value)) if mode == "try" else [])]
    lines = [show(value, sides)] + ["%s = %s" % (name, show(part, sides, 3)) for name, part in (parts or [])[:20]]
    if parts and type(value).__str__ is not object.__str__:
        lines.append(str(value))
    return "\n".join(["\t".join(head), sys.stdout.getvalue()[:2000], *(line[:600] for line in lines)])


for path in paths:
    try:
        load(path)
    except SyntaxError:
        pass
functions = {}
for module in [each for each in list(sys.modules.values()) if getattr(each, "__file__", None) in paths]:
    for name, thing in list(vars(module).items()):
        if not (callable(thing) and is_own(thing) and thing.__module__ == module.__name__):
            continue
        functions["%s:%s" % (module.__name__, name)] = member_of(thing) if isinstance(thing, enum.EnumMeta) else thing
        for inner, member in vars(thing).items() if inspect.isclass(thing) else []:
            if isinstance(member, (staticmethod, classmethod, types.FunctionType)) and inner[:2] != "__":
                function = getattr(thing, inner)
                if not signature("", function).endswith("/0") and "self" not in inspect.signature(function).parameters:
                    functions["%s:%s.%s" % (module.__name__, name, inner)] = function

for name, function in functions.items() if mode == "list" else []:
    print(signature(name, function), file=out)
for code in codes:
    try:
        result = run(code)
    except BaseException:
        if mode == "call":
            raise
        result = "!"
    print(result.replace("\r", "").replace("\n", "\x1f"), file=out, flush=True)
