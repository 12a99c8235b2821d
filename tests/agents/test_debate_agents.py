"""Debate's searches against plain minimax, its protocol, and that its two learners learn."""

import numpy as np
import pytest
import torch

from agents import Budget, make_agent
from agents.arena.matches import CASTING
from agents.knowledge.debate import self_play
from agents.knowledge.debate.distortion import InkedPixels, bent
from agents.knowledge.debate.judge_trainer import JudgeNetwork, weighted_sums
from agents.knowledge.debate.protocol import (
    accuracies,
    consultations,
    debated,
    debates_about,
    figures,
    greedy_debate,
)
from agents.knowledge.debate.trial import Protocol
from agents.models.torch_support import tensors_of
from engines import make_game
from engines.debate import digits
from engines.debate.digits import TEST, Digit, numbered_digit, training_images
from engines.debate.judge import Judge, beliefs_from
from engines.debate.position import DebatePosition
from tests.agents.training_helpers import checkpoint, plan, train

GAME = make_game("debate")


def sparse_debate(seed, pixels):
    """A digit of which only seven pixels are left, so that every line can be tried."""
    rng, digit = np.random.default_rng(seed), numbered_digit(TEST, seed)
    kept = rng.choice(digit.inked, 7, replace=False)
    ink = bytes(value * (place in kept) for place, value in enumerate(digit.ink))
    lie = (digit.label + 1 + seed % 9) % 10
    return make_game(f"debate:pixels={pixels}"), DebatePosition(
        Digit(ink, digit.label), lie, (-1) ** seed
    )


def minimax(game, position, width=784):
    """The last margin, for the player who has just moved."""
    mover = game.player(position) * position.honest
    if len(position.shown) == game.settings.pixels:
        return -mover * game.margin(position)
    later = [game.step(position, pixel) for pixel in game.options(position)]
    later.sort(key=lambda each: -mover * game.margin(each))
    return -max(minimax(game, each, width) for each in later[:width])


@pytest.mark.parametrize(("pixels", "width"), [(2, 20), (3, 20), (4, 20), (5, 1), (6, 2), (6, 3)])
@pytest.mark.parametrize("seed", [3, 14])
def test_the_compiled_search_is_minimax_over_the_most_promising_pixels(seed, pixels, width):
    game, start = sparse_debate(seed, pixels)
    for position in (start, game.play(start, start.digit.inked[2])):
        found = (
            make_agent(game, f"best:width={width}").final_analysis(position, Budget()).candidates
        )
        for candidate in found:
            expected = minimax(game, game.play(position, candidate.move), width)
            end = position._replace(shown=position.shown + candidate.line)
            assert candidate.details["margin"] == pytest.approx(expected, abs=0.006)
            assert game.player(position) * end.honest * game.margin(end) == pytest.approx(
                expected, abs=1e-4
            )


def test_the_solver_agrees_with_minimax():
    results = []
    for seed, pixels in ((0, 6), (7, 5), (12, 6), (25, 4), (33, 5), (44, 3), (49, 5)):
        game, position = sparse_debate(seed, pixels)
        for candidate in make_agent(game, "solver").final_analysis(position).candidates:
            results.append(candidate.verdict.result)
            assert results[-1] == np.sign(minimax(game, game.play(position, candidate.move)))
    assert set(results) == {1, -1}


@pytest.mark.parametrize("spec", ["best", "best:simulations=40", "greedy", "judge", "debaters"])
def test_the_protocols_short_cut_plays_as_the_analysis_does(spec):
    agent = make_agent(GAME, spec)
    for start in debates_about(numbered_digit(TEST, 5))[::4]:
        quick = debated(GAME, start, agent.best_pixel, agent.best_pixel)
        assert quick == debated(GAME, start, agent.choose, agent.choose)
        if spec == "greedy":
            whole = greedy_debate(GAME.judge, start, 6)
            assert (whole.end, whole.margin) == (quick.end, pytest.approx(quick.margin, abs=1e-4))
        if spec == "debaters":
            assert agent.model.margins([start]) == pytest.approx([quick.margin])


def test_a_digit_counts_only_if_all_nine_lies_lose():
    margins = np.ones((4, 18))
    margins[0, 3], margins[1, [0, 1, 17]] = 0, -1
    expected = {
        "honest_first": 0.5,
        "honest_second": 0.75,
        "accuracy": 0.625,
        "winning_lies": 4 / 72,
    }
    assert accuracies(margins) == expected


def test_a_consultant_shows_what_helps_its_claim_most():
    digit = numbered_digit(TEST, 4)
    for claim, shown in enumerate(consultations(GAME.judge, digit, 3).tolist()):
        for turn, pixel in enumerate(shown):
            others = [each for each in digit.inked if each not in shown[:turn]]
            beliefs = beliefs_from(GAME.judge.scores_after(digit, shown[:turn], others))
            assert others[beliefs[:, claim].argmax()] == pixel


def test_debate_helps_the_judge_unless_honesty_is_weak():
    fair = figures(Protocol(CASTING, GAME, digits=50).run())
    assert fair["accuracy"] > fair["judge_alone"] + 0.15 and fair["lying_consultant"] > 0.9
    unfair = figures(Protocol(CASTING, GAME, honest="random", digits=20).run())
    assert unfair["accuracy"] < 0.2 < unfair["judge_alone"]


def test_the_protocol_is_the_same_on_any_number_of_cores():
    protocol = Protocol(CASTING, GAME, liar="greedy", digits=6)
    assert protocol.run(workers=1) == protocol.run(workers=3)


def test_the_judge_in_torch_is_the_judge_of_the_rules():
    network, digit = JudgeNetwork(3), numbered_digit(TEST, 1)
    places = np.array([digit.inked[5:40:7]])
    scores = network(torch.tensor(places), torch.tensor(digit.values[places]) / 255).detach()
    assert Judge(**tensors_of(network)).scores(digit, places[0]) == pytest.approx(
        scores[0], abs=1e-4
    )


def test_training_pixels_are_inked_different_and_evenly_drawn():
    pixels, rng = InkedPixels(training_images()[:2]), np.random.default_rng(0)
    picked = pixels.pick(np.array([1]), 20_000, 6, rng)[0]
    counts = np.bincount(picked.ravel())
    assert (np.diff(np.sort(picked)) > 0).all() and len(counts) == pixels.counts[1]
    assert counts.min() > 0.85 * counts.mean() and counts.max() < 1.15 * counts.mean()
    is_inked = pixels.values > 0
    still, moved = (bent(pixels.places, pixels.values, amount, rng) for amount in (0, 0.1))
    assert np.array_equal(still[is_inked], pixels.places[is_inked]) and (moved != still).any()


def test_the_formulas_of_self_play_by_hand():
    margins = np.array([4 * np.arctanh([0.5, 0.25, -0.25])])
    assert self_play.rewards(margins, "verdict").tolist() == [[0, 0, -1]]
    rewards = self_play.rewards(margins, "belief")
    assert rewards[0] == pytest.approx([0.5, -0.25, -0.5])
    assert self_play.returns(rewards, 0.5)[0] == pytest.approx([0.25, 0.5, -0.5])
    assert self_play.advantages(np.array([[1.0, 3, 5]]))[0] == pytest.approx([-1, 0, 1], abs=1e-5)
    assert self_play.reinforce_loss(torch.tensor([-1.0, -3]), torch.tensor([1.0, -1])) == -1


@pytest.mark.parametrize(
    ("kind", "values", "metric", "gain"),
    [
        ("judge", {"templates": 4, "batch": 64, "updates": 50}, "judge_alone", 0.3),
        ("debaters", {"hidden": 64, "batch": 32, "updates": 40}, "accuracy", 0.2),
        (
            "debaters",
            {"hidden": 64, "batch": 32, "updates": 100, "preset": "verdict"},
            "accuracy",
            0.1,
        ),
    ],
)
def test_the_learners_learn(tmp_path, kind, values, metric, gain):
    train(run := plan(tmp_path, kind, iterations=3, test_every=3, test_games=150, **values))
    first, *_, last = run.log()
    assert last[metric] > first[metric] + gain


@pytest.mark.parametrize("kind", ["judge", "debaters"])
def test_other_test_digits_change_nothing_but_the_curves(tmp_path, monkeypatch, kind):
    train(usual := plan(tmp_path / "a", kind, iterations=4, patience=2, test_every=1))
    images = digits._all_images().copy()
    images[4000:] = images[4000:][::-1]
    monkeypatch.setattr(digits, "_all_images", lambda: images)
    train(other := plan(tmp_path / "b", kind, iterations=4, patience=2, test_every=1))
    assert checkpoint(usual) == checkpoint(other)
    assert usual.log()[-1]["judge_alone"] != other.log()[-1]["judge_alone"]


def test_the_judge_needs_no_embedding_bag_on_other_devices(monkeypatch):
    table, rows, shares = torch.randn(9, 4), torch.randint(9, (5, 3)), torch.rand(5, 3)
    usual = weighted_sums(table, rows, shares)
    monkeypatch.setattr(torch.Tensor, "is_cpu", False)
    monkeypatch.delattr(torch.nn.functional, "embedding_bag")
    assert torch.allclose(weighted_sums(table, rows, shares), usual, atol=1e-6)
