"""The columns of a training log."""

from dataclasses import dataclass

from engines.support.translation import tr

_SCORE_HELP = "A win counts 1 and a draw ½, from both seats after a few random moves."


@dataclass(frozen=True)
class Metric:
    """One column of the training log. Metrics with the same `panel` share a plot."""

    name: str
    title: str
    panel: str
    higher_is_better: bool | None  # None where neither is
    help: str
    is_marked: bool = False  # each change of it is marked on all the plots
    is_compared: bool = False  # an experiment reports it beside the tests
    is_relative: bool = False  # to the run's own earlier models, so runs cannot be compared by it
    is_own: bool = False  # A user's learner has named it.

    @property
    def shown_title(self) -> str:
        return self.title if self.is_own else tr(self.title)

    @property
    def shown_panel(self) -> str:
        return self.panel if self.is_own else tr(self.panel)


GAMES_PER_SECOND = Metric(
    "games_per_second",
    "games a second",
    "Throughput",
    True,
    "Self-play games finished each second, learning included. It falls as games get longer.",
)

TABLE_SIZE = Metric("entries", "entries", "Table size", None, "How many values the tables hold.")

MATCH_METRICS = (
    Metric(
        "mistakes",
        "mistakes",
        "Mistakes against perfect play (%)",
        False,
        "How often the chosen move throws away a win or a draw, in solved positions where "
        "that is possible. The solver only measures: nothing is learned or chosen from it.",
    ),
    Metric("vs_random", "random", "Score", True, f"Against random moves. {_SCORE_HELP}"),
    Metric("vs_rules", "rules", "Score", True, f"Against the rules of thumb. {_SCORE_HELP}"),
    Metric("vs_greedy", "greedy", "Score", True, f"Against the greedy agent. {_SCORE_HELP}"),
    Metric(
        "vs_mcts",
        "tree search",
        "Score",
        True,
        f"Against a small tree search with random playouts. {_SCORE_HELP}",
    ),
    Metric(
        "vs_snapshots",
        "snapshots",
        "Score",
        True,
        "Against a pool of the run's earlier snapshots. Above ½ it is still learning; "
        "below, it has forgotten something that it knew.",
        is_relative=True,
    ),
)

# Of a learner whose tests search. The search would hide how little the model knows.
ALONE_METRICS = (
    Metric(
        "mistakes_alone",
        "model alone",
        MATCH_METRICS[0].panel,
        False,
        "The same positions with no search: the policy's favourite or, without a policy, the "
        "move that leads to the best value.",
    ),
    Metric(
        "score_alone",
        "model alone",
        "Score",
        True,
        f"With no search, against the hardest of the fixed opponents. {_SCORE_HELP}",
    ),
)

POINTS = Metric(
    "points",
    "test",
    "Points a game",
    True,
    "With one player: the mean of fresh games, without exploration.",
)
