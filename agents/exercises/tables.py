"""Marking value iteration and Q-learning, in gridworlds from the smallest up."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from agents.exercises.failure import Ask, Failure
from agents.exercises.host import Attempt, Experience, Model
from agents.learning.textbook.tables import best_actions
from agents.trace import Label, number, term
from engines.support.errors import LostProcessError
from engines.support.translation import counted, tr
from engines.textbook.grids import ACTIONS, ARROWS, Grid, World, grid_of

_BOOK, _CLIFF = ". . . +1/. # . -1/S . . .", ". . . ./S C C G"
# The map, the reward for a move, the slip and γ.
_SOLVED = (
    *(("S +1", 0, 0, 0.9), ("S +1", -0.5, 0.2, 0.9), ("S G", -1, 0, 0.9), ("S . +1", 0, 0, 0.5)),
    ("S +1", 0.1, 0, 0.97),  # It is best never to leave, and that takes hundreds of sweeps.
    *(("+1 . S", 0, 0, 0.5), ("S . G", -1, 0, 1), ("G . . S", -1, 0.2, 0.9)),
    *(("S . . . . . +1", 0, 0.4, 0.99), (_CLIFF, -1, 0.1, 0.9), (_BOOK, -0.04, 0.2, 1)),
    *(
        (_BOOK, 0, 0.2, 0.9),
        (_BOOK, -2, 0.2, 1),
        (". . . ./S # # G", -1, 0.7, 1),
    ),
)
# The map, the reward and the slip; and the episodes, α, γ and ε.
_LEARNED = (
    *((("S +1", -0.1, 0), (3, 0.5, 0.9, 0)), (("S . +1", -0.1, 0), (5, 0.5, 0.9, 0))),
    *((("S . +1", -0.1, 0), (12, 0.25, 0.5, 0.5)), ((_CLIFF, -1, 0), (30, 0.5, 1, 0))),
    *(((_BOOK, -0.04, 0.2), (40, 0.3, 0.9, 0)), ((_BOOK, -0.04, 0.2), (250, 0.1, 0.95, 0.2))),
    ((_CLIFF, -1, 0), (120, 0.5, 1, 0.6)),
)
_CLOSE, _SETTLED, _SAME = 1e-3, 1e-9, 1e-5
_DEVIATIONS = 5  # that the number of random moves may lie from its mean


def _asked(ask: Ask, method: str, world: World, *numbers: float) -> tuple[Attempt, bool]:
    """Also says whether the process is gone."""
    try:
        return ask(method, world, *numbers), False
    except LostProcessError as lost:
        return Attempt([], None, str(lost)), True


def mark_value_iteration(ask: Ask) -> Iterator[Failure | None]:
    for text, reward, slip, gamma in _SOLVED:
        model = Model(world := World(grid := grid_of(text), reward, slip))
        (_, yours, error), is_fatal = _asked(ask, "value_iteration", world, gamma)
        right = _solved(model, gamma)
        about = tr(
            "In the world “{}”, with {} for a move, a slip of {} and γ = {}:",
            *(text, number(reward), number(slip), number(gamma)),
        )
        labels = [{s: Label({"V": v[s]}) for s in grid.floors if v} for v in (yours, right)]
        if error:
            yield Failure(f"{about} {error}", grid, labels[0], labels[1], is_fatal=is_fatal)
        elif wrong := [s for s in _from_the_exits(grid) if abs(yours[s] - right[s]) > _CLOSE]:
            why = _bellman(model, gamma, right, wrong[0], yours[wrong[0]])
            yield Failure(f"{about} {why}", grid, labels[0], labels[1], wrong[0])
        else:
            yield None


def _worth(model: Model, gamma: float, v: Mapping[str, float], s: str, a: str) -> float:
    return sum(p * (r + gamma * v[s2]) for p, s2, r in model.outcomes(s, a))


def _solved(model: Model, gamma: float) -> dict[str, float]:
    outcomes = {s: [model.outcomes(s, a) for a in model.actions(s)] for s in model.states}
    v = dict.fromkeys(model.states, 0.0)
    change = math.inf
    while change > _SETTLED:
        old = dict(v)
        for s, actions in outcomes.items():
            v[s] = max((sum(p * (r + gamma * v[t]) for p, t, r in a) for a in actions), default=0)
        change = max(abs(v[s] - old[s]) for s in v)
    return v


def _from_the_exits(grid: Grid) -> list[str]:
    """Values spread from the exits, so the nearest wrong one is the first."""
    cells = list(grid.exits)
    for cell in cells:
        around = dict.fromkeys(grid.beside(cell, action) for action in ACTIONS)
        cells += [each for each in around if each in grid.floors and each not in cells]
    return cells


def _bellman(model: Model, gamma: float, v: Mapping[str, float], s: str, yours: float) -> str:
    if not model.actions(s):
        return tr("{} is an exit, so its value is 0, and not {}.", s, number(yours))
    best = max(ACTIONS, key=lambda a: _worth(model, gamma, v, s, a))
    terms = (
        f"{number(p)}·({number(r)} + {number(gamma)}·{term(v[s2])})"
        for p, s2, r in model.outcomes(s, best)
    )
    return tr(
        "it first goes wrong at {}. Your value is {}, but its best move, {}, is worth {} = {}.",
        *(s, number(yours), ARROWS[best], " + ".join(terms), number(v[s])),
    )


def mark_q_learning(ask: Ask) -> Iterator[Failure | None]:
    for (text, reward, slip), (episodes, alpha, gamma, epsilon) in _LEARNED:
        world = World(grid_of(text), reward, slip)
        attempt, is_fatal = _asked(ask, "q_learning", world, episodes, alpha, gamma, epsilon)
        replay = _Replay(world.grid, alpha, gamma, epsilon)
        why, parting = replay.first_fault(attempt, episodes)
        about = tr(
            "In the world “{}”, with α = {}, γ = {} and ε = {}:",
            *(text, number(alpha), number(gamma), number(epsilon)),
        )
        tables = replay.labels(replay.yours), replay.labels(replay.right)
        yield Failure(f"{about} {why}", world.grid, *tables, parting, is_fatal) if why else None


class _Replay:
    """The right updates for the student's own walk, so that its luck makes no difference."""

    def __init__(self, grid: Grid, alpha: float, gamma: float, epsilon: float) -> None:
        self._grid = grid
        self._alpha = alpha
        self._gamma = gamma
        self._epsilon = epsilon
        self.right, self.yours = (defaultdict[tuple[str, str], float](float) for _ in range(2))

    def labels(self, q: defaultdict[tuple[str, str], float]) -> dict[str, Label]:
        return {s: Label({ARROWS[a]: q[s, a] for a in ACTIONS}) for s in self._grid.floors}

    def first_fault(self, attempt: Attempt, episodes: int) -> tuple[str, str | None]:
        log: Sequence[Experience] = attempt.log
        for each in log:
            self._update(each)
        # A table that is right in the end may have been written at any time.
        is_right = not attempt.error and not self._differences(attempt.answer)
        self.right.clear()
        chances, strays = Counter[str](), Counter[str]()  # by action, where one other is best
        earlier: list[str] = []  # It may have chosen this move before the last update.
        for each in log:
            best = self._best(each.s)
            has_strayed = each.a not in (*best, *earlier)
            if len(best) == 1:
                chances.update(set(ACTIONS) - {*best, *earlier})
                strays[each.a] += has_strayed
            if has_strayed and not self._epsilon:
                return tr(
                    "in {} it takes {}, but {} has the highest Q, and ε is 0.",
                    *(each.s, ARROWS[each.a], ARROWS[best[0]]),
                ), each.s
            earlier = self._best(each.s2)
            worked = self._update(each)
            self.yours |= (
                {(each.s, each.a): self.right[each.s, each.a]} if is_right else each.changes
            )
            if attempt.error and each is log[-1]:
                break
            if wrong := self._differences(self.yours):
                return self._told(each, worked, wrong), each.s
        if not is_right:
            return attempt.error or tr("the table is changed after the last update."), None
        return self._habits(log, episodes, chances, strays), None

    def _best(self, s: str) -> list[str]:
        return best_actions({a: self.right[s, a] for a in ACTIONS}, _SAME)

    def _update(self, step: Experience) -> tuple[float, float]:
        """Gives the old entry, and what the next state is worth."""
        old = self.right[step.s, step.a]
        later = max(self.right[step.s2, a] for a in ACTIONS)
        self.right[step.s, step.a] = old + self._alpha * (step.r + self._gamma * later - old)
        return old, later

    def _differences(self, q: Mapping[tuple[str, str], float]) -> list[tuple[str, str]]:
        pairs = ((key, q.get(key, 0), self.right.get(key, 0)) for key in q.keys() | self.right)
        return sorted(
            k for k, a, b in pairs if not math.isclose(a, b, rel_tol=_SAME, abs_tol=_SAME)
        )

    def _told(
        self, step: Experience, worked: tuple[float, float], wrong: list[tuple[str, str]]
    ) -> str:
        (old, later) = worked
        key = (step.s, step.a)
        target = f"{number(step.r)} + {number(self._gamma)}·{term(later)}"
        shown = key if key in wrong else wrong[0]
        return tr(
            "in episode {}, the move {} from {} leads to {}. Q({}, {}) should become {} = {}. Your "
            "table has Q({}, {}) = {}.",
            *(step.episode, ARROWS[step.a], step.s, step.s2, step.s, ARROWS[step.a]),
            f"{number(old)} + {number(self._alpha)}·({target} − {term(old)})",
            *(number(self.right[key]), shown[0], ARROWS[shown[1]], number(self.yours[shown])),
        )

    def _habits(
        self, log: Sequence[Experience], episodes: int, chances: Counter[str], strays: Counter[str]
    ) -> str:
        if (ended := sum(each.s2 in self._grid.exits for each in log)) != episodes:
            told = counted(ended, "episode")
            return tr("it plays {} to the end, but was asked for {}.", told, episodes)
        if not self._is_likely(strays.total(), chances.total()):
            return tr(
                "it explores too seldom or too often. It takes another move than the best in {} "
                "of its {} steps, and with this ε that should be about {:.0f}.",
                *(strays.total(), len(log), self._epsilon * chances.total() / len(ACTIONS)),
            )
        for a in (a for a in ACTIONS if not self._is_likely(strays[a], chances[a])):
            return tr(
                "when it explores, it takes {} {}, and not about {:.0f}. Each action should be "
                "equally likely.",
                *(ARROWS[a], counted(strays[a], "time"), self._epsilon * chances[a] / len(ACTIONS)),
            )
        return ""

    def _is_likely(self, count: int, chances: int) -> bool:
        """A random move may be any of the four, or one of the other three."""
        least, most = self._epsilon * chances / 4, self._epsilon * chances / 3
        spread = _DEVIATIONS * math.sqrt(most) + 1
        return least - spread <= count <= most + spread
