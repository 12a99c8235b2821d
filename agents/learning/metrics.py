"""The columns of a training log."""

from dataclasses import dataclass

from engines.support.translation import tr, translatable

_SCORE_HELP = "A win counts 1 and a draw ½, from both seats after a few random moves."
ENTROPY, _MISTAKES, _SKILLS = "Entropy", "Mistakes against perfect play (%)", "Skills"
# For the panels that several learners have: a word for a tab, and the unit of the plot.
_PANELS = {
    _MISTAKES: (translatable("Mistakes"), translatable("% of the test positions")),
    _SKILLS: (_SKILLS, translatable("% of the test positions")),
    ENTROPY: (ENTROPY, translatable("Entropy in nats")),
    "Score": (translatable("Scores"), translatable("Score: a win is 1, and a draw ½")),
    "Loss": (translatable("Losses"), translatable("Mean loss in a step")),
    "Throughput": (translatable("Speed"), ""),
    "Fitness": ("Fitness", translatable("Mean result of a game")),
}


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
    unit: str = ""  # for the axis of its plot, where the panel does not say

    @property
    def shown_title(self) -> str:
        return self.title if self.is_own else tr(self.title)

    @property
    def shown_panel(self) -> str:
        return self.panel if self.is_own else tr(self.panel)

    @property
    def shown_tab(self) -> str:
        return self.panel if self.is_own else tr(_PANELS.get(self.panel, (self.panel,))[0])

    @property
    def shown_unit(self) -> str:
        if self.is_own:
            return self.title.capitalize()
        return tr(self.unit or _PANELS.get(self.panel, ("", ""))[1] or self.panel)


GAMES_PER_SECOND = Metric(
    "games_per_second",
    "games a second",
    "Throughput",
    True,
    "Self-play games finished each second, learning included. It falls as games get longer.",
    unit="Games a second",
)

TABLE_SIZE = Metric("entries", "entries", "Table size", None, "How many values the tables hold.")

OPENINGS = Metric(
    "openings",
    "different openings",
    "Openings",
    None,
    "How many of the last 100 training games differ in their first six moves. A learner that "
    "plays the same few games learns nothing about the rest.",
    unit="Different openings in 100 games",
)

RATING = Metric(
    "rating",
    "rating",
    "Rating",
    True,
    "From its games against the fixed opponents and its own snapshots. Random play is 0. A lead "
    "of 200 points means a score of 76%, and one of 400 means 91%.",
    unit="Elo points above random play",
)

MISTAKES = Metric(
    "mistakes",
    "mistakes",
    _MISTAKES,
    False,
    "How often the chosen move throws away a win or a draw, in solved positions where "
    "that is possible. The solver only measures: nothing is learned or chosen from it.",
)

MATCH_METRICS = (
    RATING,
    MISTAKES,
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
        _MISTAKES,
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

SKILL_METRICS = (
    Metric(
        "takes_win",
        "takes a win",
        _SKILLS,
        True,
        "With no search, how often it plays a move that wins at once, when it has one.",
    ),
    Metric(
        "blocks_win",
        "blocks",
        _SKILLS,
        True,
        "With no search, how often it stops a win that the other side threatens.",
    ),
    Metric(
        "sees_fork",
        "sees a fork",
        _SKILLS,
        True,
        "With no search, how often it finds a move after which every reply loses at once.",
    ),
)

POINTS = Metric(
    "points",
    "test",
    "Points a game",
    True,
    "With one player: the mean of fresh games, without exploration.",
)
