"""Trying a user's network or learner on a game, for `plyscope check`."""

from contextlib import closing, suppress
from typing import Any

import numpy as np

from agents.jobs.heartbeat import no_heartbeat
from agents.jobs.pool import JobPool
from agents.learning.batch.batch import random_actions
from agents.learning.batch.build import make_batch
from agents.learning.batch.settings import BatchSettings
from agents.learning.trainer import AgentMaker, Context, Finished
from agents.models.architecture import Architecture
from agents.models.blueprint import users_observer
from agents.models.own_files import OwnFile
from agents.users.learners.algorithm import learner_type, reserved_names
from engines.game import ListableGame
from engines.support.errors import UserCodeError
from engines.support.user_code import CALL_SECONDS, explain

_TURNS, _STEPS = 12, 6


def try_network(file: OwnFile, game: ListableGame[Any, Any]) -> str | None:
    """Raises for a fault, and returns advice."""
    import torch

    from agents.models.network import Network

    observer = users_observer(game)
    rng = np.random.default_rng(0)
    architecture = Architecture(str(file.path), fingerprint=file.fingerprint)
    network = Network(observer, architecture, rng=rng)
    games = make_batch(observer, BatchSettings(games=16))
    games.begin(rng)
    for _ in range(_TURNS):
        seen = games.observe()
        scores, values = network(seen.inputs)
        games.step(random_actions(seen.legal, rng), rng)
    try:
        torch.autograd.backward(scores[torch.from_numpy(seen.legal)].sum() + values.sum())
    except RuntimeError as error:
        raise UserCodeError("it cannot learn: {}", explain(error, None, file.path)) from None
    gradients = {name: each.grad for name, each in network.module.named_parameters()}
    if any(each is not None and not each.isfinite().all() for each in gradients.values()):
        raise UserCodeError(
            "{}: its gradients hold NaN (not a number), so it cannot learn. Look for a square "
            "root or a logarithm of 0",
            file.path.name,
        )
    unused = [name for name, each in gradients.items() if each is None]
    return (
        f"These weights take no part in its outputs: {', '.join(unused[:6])}." if unused else None
    )


def try_learner(file: OwnFile, game: ListableGame[Any, Any], make_agent: AgentMaker) -> str | None:
    """It learns for a few seconds. Raises for a fault, and returns advice."""
    algorithm = learner_type(file)
    settings = algorithm.settings_from(game, {"yield_seconds": CALL_SECONDS})
    algorithm.check(game, settings, make_agent)
    with closing(JobPool(1)) as pool:
        context = Context(0, pool, no_heartbeat, make_agent)
        with closing(algorithm.trainer(game, settings, context)) as trainer, suppress(Finished):
            before = trainer.state()
            for number in range(1, _STEPS + 1):
                trainer.step(number)
    after = trainer.state()
    if all(np.array_equal(after[name], first) for name, first in before.items()):
        return (
            "In its first seconds it changed nothing in the network or table that it was given. "
            "A network needs both loss.backward() and optimiser.step()."
        )
    return None


def hidden_settings(file: OwnFile) -> str | None:
    names = sorted({name for own in file.defaults.values() for name in own} & reserved_names(file))
    if not names:
        return None
    return (
        f"Plyscope has its own setting of each of these names, so yours keep their defaults: "
        f"{', '.join(names)}. Rename one to make it a setting."
    )
