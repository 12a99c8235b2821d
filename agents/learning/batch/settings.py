"""The settings and the metrics of a batch, which every learner that steps through one has."""

from agents.learning.metrics import OPENINGS, Metric
from agents.learning.trainer import WeakSpotSettings
from engines.support.errors import SettingError, quoted
from engines.support.settings import setting
from engines.support.spec import split_outside_brackets, without_brackets
from engines.support.text import words

SELF, POOL, CURRICULUM = "self", "pool", "curriculum"


class BatchSettings(WeakSpotSettings):
    games: int = setting(256, "Games that are played side by side.", 1, 4_096)
    opening_plies: int = setting(0, "Games begin with up to this many random moves.", 0, 100)
    opponent: str = setting(
        SELF,
        "self, pool (earlier selves), curriculum, or any agent. Join several with + for a mixture.",
    )
    seat: str = setting(
        "both", "The learner's seat, against another.", choices=("both", "first", "second")
    )
    curriculum: str = setting(
        "1,0.6,0.3,0.1,0", "Its stages: how often the rules or greedy agent moves at random."
    )
    promotion: str = setting("0.75", "The score that ends a stage: one for all, or one for each.")
    pool_size: int = setting(
        8, "Earlier selves in the pool. A new one replaces one at random.", 1, 64
    )
    pool_every: int = setting(2, "Steps between two additions to the pool.", 1, 10_000)

    def check(self) -> None:
        super().check()
        if len(self.thresholds) != len(self.noises):
            raise SettingError("promotion needs one score, or one for each stage of the curriculum")

    @property
    def opponents(self) -> list[str]:
        """One that is named twice is met twice as often."""
        parts = split_outside_brackets(self.opponent, "+")
        return [without_brackets(part.strip()) for part in parts] or [""]

    @property
    def noises(self) -> list[float]:
        return _shares("curriculum", self.curriculum)

    @property
    def thresholds(self) -> list[float]:
        scores = _shares("promotion", self.promotion)
        return scores * len(self.noises) if len(scores) == 1 else scores


class BoardBatchSettings(BatchSettings):
    mirror: bool = setting(False, "Learn from mirror images too.")
    threat_reward: float = setting(
        0.0, "Shaping: paid for each threat on the board after a move.", 0, 100
    )
    block_reward: float = setting(0.0, "Shaping: paid for blocking a win.", 0, 100)


def _shares(name: str, text: str) -> list[float]:
    try:
        shares = [float(word) for word in words(text)]
    except ValueError:
        shares = []
    if not shares or not all(0 <= share <= 1 for share in shares):
        raise SettingError("{} must be numbers from 0 to 1, not {}", name, quoted(text))
    return shares


OPPONENT_METRICS = (
    Metric(
        "training_score",
        "in training",
        "Score",
        True,
        "Against the opponents of training, with the learner's exploration; ½ in self-play. It "
        "tells how easy they are, not how well the model plays: trust the tests.",
    ),
    Metric(
        "stage",
        "stage",
        "Curriculum",
        None,
        "The stage. A line on every plot marks a promotion.",
        is_marked=True,
    ),
    OPENINGS,
)
_REWARD_PANEL = "Reward a game"
SHAPING_METRICS = (
    Metric(
        "shaping",
        "shaping",
        _REWARD_PANEL,
        None,
        "The shaping rewards of one side in a game, added up.",
    ),
    Metric(
        "win",
        "a win",
        _REWARD_PANEL,
        None,
        "A win pays 1 and a loss −1. Shaping above this outweighs them.",
    ),
)
