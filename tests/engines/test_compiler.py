"""The compiler gives Python's answer, or gives up. It never gives another."""

import ctypes
import random
import textwrap
import warnings

import pytest

from engines.compiler.errors import NotCompilableError
from engines.compiler.machine_code import MachineCode
from engines.compiler.program import translated
from engines.support.user_code import load_module

GAVE_UP = -(2**62)
PAIRS = [(0, 0), (1, 2), (3, -1), (-4, 3), (2, 2), (5, 1), (-2, -7)]
HEAD = """\
import copy, functools, itertools, math, random
from collections import deque
import numpy as np

PAIRS = [(0, 1), (1, 0), (-1, 2)]
TABLE = {1: -1, -1: 1, 2: 5}
WEIGHTS = np.arange(12).reshape(3, 4) - 5
SMALL = np.full(3, 100, np.int8)
CORNERS = {(0, 0), (2, 2)}
LINES = [[(r, c) for c in range(3)] for r in range(3)]

def digest(*values):
    total = 0
    for value in values:
        for item in np.array([value]).flat:
            total = (total * 31 + int(item * 8)) % 1_000_003
    return total

def grid(a, b):
    return np.array([[a, b, 0, 1], [0, a - b, 1, 1], [b, 0, -1, a]])
"""


@pytest.fixture
def compile_body(tmp_path):
    """The body of f(a, b), as Python and as machine code."""
    kept = []

    def compiled(body):
        path = tmp_path / f"case{len(kept)}.py"
        text = f"{HEAD}\ndef f(a, b):\n{textwrap.indent(textwrap.dedent(body).strip(), '    ')}\n"
        path.write_text(text)
        plain = load_module(path).f
        program = translated([plain], {str(path.resolve()): text}, GAVE_UP)
        kept.append(code := MachineCode(program, tmp_path / "cache"))
        return plain, ctypes.CFUNCTYPE(*[ctypes.c_int64] * 3)(code.addresses[0])

    return compiled


def answer(function, a, b):
    try:
        with warnings.catch_warnings(action="error"):
            return int(function(a, b))
    except Exception:
        return GAVE_UP


EXPRESSIONS = """\
a // b, a % b, divmod(a, 3), -a, +b, ~a, a & b, a | b, a ^ b, 1 << abs(a), a >> 1, a**2
a / b, a * 0.5 + b, int(a * 1.5), round(a / 2), math.floor(a / 2), math.ceil(a / 2), abs(a * 0.25)
math.sqrt(a), np.tanh(b), 2.0**a, float(a) < math.inf, min(a, 0.5), max(a, b, 1), float("-inf") < a
a < b <= 2, a and b, a or b, not a, a if b else 7, (a > b) - (a < b), np.sign(a), bool(a)
(a, b) < (1, 2), (a, b) >= (b, a), [a, b] == [1, 2], (a, b) in PAIRS, (a, b) not in CORNERS
a in (1, 2), a in range(0, 9, 2), a in [b, 3], a in TABLE, TABLE.get(a, 9), len(range(a, 9, 2))
TABLE[a]
PAIRS[a]
(4, 5, 6)[a], range(3, 20, 4)[b]
WEIGHTS[a, b], WEIGHTS[a][b], WEIGHTS[(a, b)]
[1, 2, 3, 4, 5][a:b], [1, 2, 3, 4, 5][a::-1], (a, b, 3)[1:], [a] * b + [7], (a,) * 2 + (b,)
[1, 2, 3, 4, 5][a::b]
sum(x * y for x, y in PAIRS if x != a), any(x == a for x in range(3)), all([a, b])
[x + y for x in range(a) for y in range(x) if y != b], len({x % 2 for x in range(a)})
max(PAIRS, key=lambda p: p[0] * a), min((x for x in range(a)), default=-1)
sorted([a, b, 2, -3]), sorted(PAIRS, reverse=True), sorted([a, b, 1], key=abs)
[i * x for i, x in enumerate([a, b, 4], 1)], [x - y for x, y in zip([a, b], range(5))]
list(reversed(range(a))), list(map(abs, (a, b))), list(filter(None, [a, b, 0])), [*range(a), b]
list(itertools.product(range(2), (a, b))), list(itertools.product((a, b), repeat=2))
next((x for x in range(5) if x > a), -1), [a, b, a].count(a), [1, a, b].index(b)
sum(all(grid(a, b)[r, c] >= 0 for r, c in line) for line in LINES)
sorted({a, b} | {1}), sorted({a, b} & {1, 2}), sorted({a, b} - {2}), {a, b} == {b, a}
list({x: x * a for x in range(3)}.values()), {1: a, 2: b}[2], "red" == ("red" if a else "blue")
grid(a, b)[1], grid(a, b)[:, -1], grid(a, b)[a:, :b], grid(a, b)[::-1, ::2], grid(a, b).T
grid(a, b).sum(), grid(a, b).sum(axis=0), np.sum(grid(a, b) == 1, axis=1), grid(a, b).max()
(grid(a, b) == 0).any(), np.all(grid(a, b)[1] == 1), (grid(a, b) > 0).all(axis=0), 0 in grid(a, b)
np.count_nonzero(grid(a, b)), np.argwhere(grid(a, b) == 1), np.flatnonzero(grid(a, b)[0])
list(zip(*np.where(grid(a, b) == 0))), np.where(grid(a, b) > 0, 1, -0.5), np.nonzero(grid(a, b))[1]
[tuple(p) for p in np.argwhere(grid(a, b) < 0)], grid(a, b)[grid(a, b) > 0], grid(a, b).tolist()
grid(a, b) * WEIGHTS, grid(a, b) - WEIGHTS[0], -grid(a, b), np.abs(grid(a, b)), ~(grid(a, b) > 0)
(grid(a, b) > 0) & (WEIGHTS < 0), (grid(a, b) > 0) + (WEIGHTS > 0), grid(a, b) / 2, WEIGHTS % 3
np.diag(grid(a, b), b), np.fliplr(grid(a, b)).diagonal(), np.trace(grid(a, b)), np.rot90(WEIGHTS, a)
grid(a, b).flatten(), grid(a, b).T.ravel(), grid(a, b).reshape(2, -1), np.flip(grid(a, b), 1)
np.zeros((2, 2)), np.ones(3, bool), np.full((1, 2), a), np.zeros_like(WEIGHTS), np.arange(a)
grid(a, b).shape, grid(a, b).size, len(grid(a, b)), grid(a, b).argmax(), grid(a, b).astype(bool)
np.array_equal(grid(a, b), grid(b, a)), np.clip(grid(a, b), 0, 1), grid(a, b).mean() > 0
[v for _, v in np.ndenumerate(grid(a, b))], list(np.ndindex(2, 2)), np.maximum(WEIGHTS, a)
WEIGHTS.ravel()[grid(a, b)], WEIGHTS[[0, 2], [a, b]], WEIGHTS[1, np.arange(2)]
list(zip(*grid(a, b).tolist())), grid(a, b).flat[a], WEIGHTS[()], np.isin(grid(a, b), (1, -1))
np.roll(WEIGHTS, a, 0), np.roll(WEIGHTS, b, axis=1), np.pad(WEIGHTS, 1), SMALL.sum(), int(SMALL[0])
np.array((a, 0.5)), np.array([(1, 2), (a, b)]), np.array([a > 0, b > 0]).sum()
"""


@pytest.mark.parametrize("expressions", EXPRESSIONS.splitlines())
def test_an_expression_gives_what_python_gives(compile_body, expressions):
    plain, fast = compile_body(f"return digest({expressions})")
    answers = [answer(plain, *pair) for pair in PAIRS]
    assert [fast(*pair) for pair in PAIRS] == answers
    assert set(answers) != {GAVE_UP}


BODIES = {
    "loops": """
        total = 0
        for x in range(a, 8):
            if x == b:
                continue
            if x > 5:
                break
            total += x
        else:
            total = -total
        while total > 3:
            total //= 2
        return total
    """,
    "a variable that may be unset": """
        for x in range(a):
            last = x
        return last
    """,
    "a value that may be None": """
        best = None
        for x in range(a):
            if best is None or (x + b) % 3 > best[0]:
                best = (x + b) % 3, x
        return -1 if best is None else best[1]
    """,
    "a number that gains a fraction": """
        total = 0
        for _ in range(a):
            total += 0.75
        return int(total * 4)
    """,
    "a name for two kinds": """
        x = [a, b]
        count = len(x)
        x = (a, b, 3)
        for x in range(2):
            count += x
        return count
    """,
    "lists": """
        items = []
        def more(into, n):
            into.extend(range(n))
        more(items, 40)
        items += [a, b]
        items.insert(a, 99)
        items.remove(7)
        items[b] += items.pop() + items.pop(0)
        items.reverse()
        return digest(items)
    """,
    "nested lists": """
        rows = [[0] * 3 for _ in range(2)]
        rows[a][b] = 5
        twin = copy.deepcopy(rows)
        twin[0][0] += 1
        return digest(rows, twin)
    """,
    "tuples of two lengths": """
        moves = [(a, b)]
        moves.append((1, 2, a, b))
        return sum(len(m) * m[-1] for m in moves) + ((1, 2) in moves)
    """,
    "arrays change in place": """
        board = grid(a, b)
        row = board[1]
        row *= -1
        board[0, :2] = 7
        board[board == 0] = 3
        board[1:] = board[:-1]
        board[2, 3], board[0, 0] = board[0, 0], 2.9
        return digest(board)
    """,
    "generators": """
        def near(r, c):
            for down, across in PAIRS:
                if 0 <= r + down < 3:
                    yield r + down, c + across
            yield from [(9, 9)]
        return digest([r * c for r, c in near(a, b) for _ in near(0, 0)])
    """,
    "a flood with a queue": """
        board, seen, queue = grid(a, b), {(0, 0)}, deque([(0, 0)])
        while queue:
            r, c = queue.popleft()
            for cell in ((r + 1, c), (r, c + 1)):
                if cell[0] < 3 and cell[1] < 4 and cell not in seen and board[cell] >= 0:
                    seen.add(cell)
                    queue.append(cell)
        return len(seen)
    """,
    "a flood that calls itself": """
        board, seen = grid(a, b), set()
        def size(r, c):
            if not (0 <= r < 3 and 0 <= c < 4) or (r, c) in seen or board[r, c] < 0:
                return 0
            seen.add((r, c))
            return 1 + sum(size(r + x, c + y) for x, y in [(0, 1), (1, 0), (-1, 0), (0, -1)])
        return size(0, 2)
    """,
    "nonlocal, defaults and names": """
        count = 0
        def add(n, times=2, *, more=0):
            nonlocal count
            count += n * times + more
        add(a)
        add(times=3, n=b, more=1)
        if (half := count // 2) > 0:
            print(f"{half}")
            return half
        return count
    """,
    "a dictionary": """
        counts = {}
        for x in (a, b, a, 2):
            counts[x] = counts.get(x, 0) + 1
        return sum(k * v * v for k, v in counts.items())
    """,
    "errors": """
        assert a != 1, "one"
        if a == 3:
            raise ValueError(f"{a}")
        x, y = [1] * b
        return x + y
    """,
    "more memory than the stack has": "return sum([x for x in range(20_000 + a)])",
    "truth of two kinds": "return 1 if (a > 0 and [x for x in range(b)]) else 0",
}


@pytest.mark.parametrize("name", BODIES)
def test_a_function_gives_what_python_gives(compile_body, name):
    plain, fast = compile_body(BODIES[name])
    answers = [answer(plain, *pair) for pair in PAIRS]
    assert [fast(*pair) for pair in PAIRS] == answers
    assert set(answers) != {GAVE_UP}


@pytest.mark.parametrize(
    "body",
    [
        "while a: pass\nreturn 0",
        "for _ in range(10**15):\n    a = a * 3 % 7\nreturn a",
        "items = [a]\nfor x in items: items.append(x)\nreturn 0",
        "for _ in itertools.product(range(300), repeat=5):\n    a = a * 3 % 7\nreturn a",
        "return f(a, b) + 1",
        "return sum(SMALL[n] for n in range(b))",
        "return (SMALL * b)[0]",
        "total = 0\nfor n in range(a): total += SMALL[n]\nreturn total * b",
        "pairs = [(0, 0)]\npairs.append((SMALL[a], 1))\nreturn pairs[1][0] * b",
        "own = np.zeros(1, np.uint8)\nown[0] -= a\nreturn 0",
        "return (a << 62) * 4 // 2**62",
        "return len([0] * 10**12)",
        "return np.zeros((10**5, 10**5)).size",
        "return int((WEIGHTS[0, 0] < a) + (WEIGHTS[0, 1] < a))",
        "items = PAIRS if a else []\nitems.append((1, 1))\nreturn 0",
    ],
)
def test_it_gives_up_where_the_machine_would_hang_crash_or_differ(compile_body, body):
    assert compile_body(body)[1](1, 2) == GAVE_UP


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("try: a = 1\nexcept IndexError: pass", "Test beforehand with if"),
        ("global TABLE", "The board must hold all"),
        ("PAIRS.append((1, 1))", "lives outside the function"),
        ("WEIGHTS[0, 0] = 1", "lives outside the function"),
        ("a = random.choice([1, 2])", "no chance"),
        ("a = np.convolve([1], [a])", "np.convolve cannot be compiled. Write it with loops"),
        ("a = len(str(a))", "str cannot be compiled"),
        ("a = ([1] if a else 2) + 1", "Keep to one kind"),
        ("a = [1, (2, 3)]", "Give all its items one form"),
        ("g = (x for x in [1]); a = sum(g) + sum(g)", "only once"),
        ("a = a is True", "Write =="),
        ("a = np.sum([1], keepdims=True)", "with these arguments"),
    ],
)
def test_a_refusal_names_the_line_and_what_to_write(compile_body, line, advice):
    with pytest.raises(NotCompilableError, match=advice) as caught:
        compile_body(f"b = 1\n{line}\nreturn b")
    assert str(caught.value).startswith(f"case0.py, line {HEAD.count(chr(10)) + 4}: ")


def random_number(rng, depth):
    if not depth:
        return rng.choice(["a", "b", "c", "len(items)", str(rng.randint(-3, 5))])
    x, y, z = (random_number(rng, depth - 1) for _ in range(3))
    return rng.choice(
        [
            f"({x} {rng.choice(['+', '-', '*', '&', '^', 'and', 'or'])} {y})",
            f"({x} {rng.choice(['//', '%'])} ({y} or 2))",
            f"({x} if {y} {rng.choice(['<', '==', '>='])} {z} else {z})",
            f"min({x}, {y})",
            f"sum(items[{x}:{y}])",
            f"items[{x} % 3 - 1]",
            f"sum(n * {x} for n in range({y} % 4))",
        ]
    )


def random_lines(rng, depth, is_in_loop=False):
    for _ in range(rng.randint(1, 3)):
        x, name = random_number(rng, rng.randint(0, 2)), rng.choice("abc")
        if depth and rng.random() < 0.6:
            head = rng.choice([f"if {x} > 0:", f"for c in range({x} % 4):", f"for a in (1, {x}):"])
            yield head
            inner = random_lines(rng, depth - 1, is_in_loop or head.startswith("for"))
            yield from (f"    {line}" for line in inner)
            if rng.random() < 0.3:
                yield f"else: {name} += 1"
        else:
            jumps = [f"if {x} == 1: {word}" for word in ("break", "continue") * is_in_loop]
            plain = [f"{name} = {x} % 17", f"items.append({x} % 9)", f"if {x} == 4: return c"]
            yield rng.choice(plain + jumps)


@pytest.mark.parametrize("seed", range(25))
def test_a_random_program_gives_what_python_gives(compile_body, seed):
    lines = "\n".join(random_lines(random.Random(seed), 3))
    plain, fast = compile_body(f"c, items = 1, [2, a]\n{lines}\nreturn digest(a, b, c, items)")
    assert [fast(*pair) for pair in PAIRS] == [answer(plain, *pair) for pair in PAIRS]
