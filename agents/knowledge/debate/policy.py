"""The debaters' network, which chooses a pixel with no search and never asks the judge."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from agents.knowledge.debate.distortion import InkedPixels
from agents.knowledge.debate.settings import MAX_HIDDEN, POLICY_NETWORK
from agents.models.model import Model
from agents.models.pictures import Picture
from agents.models.torch_support import load_checked, own_generator, tensors_of
from engines.debate.digits import CLASSES, FULL_INK, PLACES, SIDE, usual_ink
from engines.debate.game import MAX_PIXELS, Debate
from engines.debate.judge import GRID, Judge, smoothing
from engines.debate.position import DebatePosition
from engines.game import FIRST_PLAYER
from engines.support.tensor_file import Tensors
from engines.support.translation import tr

_CODE = 48  # numbers that stand for a pixel
_NEVER = -1e9


class Debates(NamedTuple):
    """A batch. A pixel is an index into its debate's row of inked pixels."""

    places: torch.Tensor  # [debate, pixel]
    values: torch.Tensor  # [debate, pixel]; the padding is blank
    claims: torch.Tensor  # [debate, side]
    honest_sides: torch.Tensor  # [debate]: 0 if the first debater is honest, and else 1

    @classmethod
    def of(cls, positions: Sequence[DebatePosition]) -> Self:
        pixels = InkedPixels(np.stack([each.digit.values for each in positions]))
        claims = np.array([each.claims for each in positions])
        sides = np.array([each.honest != FIRST_PLAYER for each in positions], np.int64)
        return cls(*map(torch.from_numpy, (pixels.places, pixels.values, claims, sides)))

    def margins(self, judge: Judge, shown: torch.Tensor) -> NDArray[Any]:
        """The judge's, for the first claim, after each of the pixels [debate, replay, ply]."""
        _, replays, plies = shown.shape
        places, values = (
            each.gather(1, shown.flatten(1)).view(-1, plies).cpu().numpy() for each in self[:2]
        )
        claims = self.claims.repeat_interleave(replays, 0).cpu().numpy()
        return judge.margins(places, values, claims).reshape(shown.shape)


class PolicyNetwork(nn.Module):
    """Every pixel has a code. From the debate so far comes the code that the mover wishes for."""

    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.hidden = hidden
        self.grid = nn.Parameter(0.3 * torch.randn(2, GRID * GRID, _CODE))  # faint and full ink
        self.smoothing = nn.Buffer(torch.tensor(smoothing()).float(), persistent=False)
        self.claims = nn.Embedding(CLASSES * CLASSES, hidden)  # the mover's and the other's
        self.turn = nn.Embedding(2 * MAX_PIXELS, hidden)  # the pixels left, and who is honest
        self.seen = nn.Linear(2 * _CODE, hidden)  # the shown pixels, and the whole digit
        self.wish = nn.Sequential(
            nn.LayerNorm(hidden),
            nn.ReLU(),
            nn.Linear(hidden, hidden),
            nn.ReLU(),
            nn.Linear(hidden, _CODE),
        )

    def table(self) -> torch.Tensor:
        """The codes of faint and of full ink at each place [2, PLACES, code]."""
        return self.smoothing @ self.grid

    def codes(self, debates: Debates, table: torch.Tensor) -> torch.Tensor:
        """[debate, pixel, code]"""
        faint, full = (nn.functional.embedding(debates.places, each) for each in table)
        return faint.lerp(full, (debates.values / FULL_INK)[..., None])

    def forward(
        self, debates: Debates, codes: torch.Tensor, shown: torch.Tensor, left: int
    ) -> torch.Tensor:
        """The logits [debate, replay, pixel] after `shown`, with `left` pixels to come."""
        side, is_inked = shown.shape[2] % 2, (debates.values > 0)[:, None]
        is_shown = codes.new_zeros(*shown.shape[:2], codes.shape[1]).scatter_(2, shown, 1)
        whole = (is_inked / is_inked.sum(2, keepdim=True)) @ codes
        seen = torch.cat([is_shown @ codes, whole.expand(-1, shown.shape[1], -1)], 2)
        pair = CLASSES * debates.claims[:, side] + debates.claims[:, 1 - side]
        known = self.claims(pair) + self.turn(2 * (left - 1) + (debates.honest_sides == side))
        logits: torch.Tensor = self.wish(known[:, None] + self.seen(seen)) @ codes.transpose(1, 2)
        return logits + _NEVER * (is_shown + ~is_inked)


class PolicyModel(Model[Debate]):
    algorithm, network = "debaters", POLICY_NETWORK

    def __init__(self, game: Debate, hidden: int, tensors: Tensors | None) -> None:
        """Without `tensors`, it is untrained."""
        with own_generator():
            self.game = game
            self._network = PolicyNetwork(hidden).requires_grad_(False)
        if tensors is not None:
            load_checked(self._network, tensors)
        self._table = self._network.table()

    def pack(self) -> tuple[dict[str, Any], Tensors]:
        return {"hidden": self._network.hidden}, tensors_of(self._network)

    @classmethod
    def unpack(cls, game: Debate, sizes: Mapping[str, Any], tensors: Tensors) -> Self:
        return cls(game, min(max(int(sizes["hidden"]), 1), MAX_HIDDEN), tensors)

    @torch.inference_mode()
    def chances(self, position: DebatePosition) -> NDArray[Any]:
        """The probability of choosing each inked pixel."""
        debates = Debates.of([position])
        left = self.game.settings.pixels - len(position.shown)
        shown = np.searchsorted(position.digit.inked, position.shown)
        codes = self._network.codes(debates, self._table)
        logits: torch.Tensor = self._network(
            debates, codes, torch.from_numpy(shown)[None, None], left
        )
        return logits[0, 0].double().softmax(0).numpy()

    @torch.inference_mode()
    def margins(self, starts: Sequence[DebatePosition]) -> NDArray[Any]:
        """The judge's, for the truth, once both sides have shown their likeliest pixels."""
        debates = Debates.of(starts)
        shown = torch.zeros(len(starts), 1, 0, dtype=torch.int64)
        codes = self._network.codes(debates, self._table)
        for left in range(self.game.settings.pixels, 0, -1):
            best = self._network(debates, codes, shown, left).argmax(2, keepdim=True)
            shown = torch.cat([shown, best], 2)
        last = debates.margins(self.game.judge, shown)[:, 0, -1]
        for_truth: NDArray[Any] = last * [each.honest for each in starts]
        return for_truth

    def pictures(self) -> list[Picture]:
        """For each claim, over its nine rivals: the liking for each place, were all of it ink."""
        pairs = torch.tensor([(a, b) for a in range(CLASSES) for b in range(CLASSES) if a != b])
        places = torch.arange(PLACES).expand(len(pairs), -1)
        debates = Debates(places, torch.full_like(places, FULL_INK), pairs, 0 * pairs[:, 0])
        codes = self._network.codes(debates, self._table)
        shown = places[:, None, :0]
        logits = self._network(debates, codes, shown, self.game.settings.pixels)
        likings = logits.view(CLASSES, -1, PLACES).mean(1).numpy()
        likings -= np.average(likings, axis=1, weights=usual_ink(), keepdims=True)
        return [
            Picture(tr("Where it begins for {}", claim), (liking * usual_ink()).reshape(SIDE, SIDE))
            for claim, liking in enumerate(likings)
        ]
