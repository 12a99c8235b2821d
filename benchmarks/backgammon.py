"""Backgammon: `python -m benchmarks.backgammon [PART...] [AGENT...]`, with the `PARTS` below."""

import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean, median
from typing import Any

import numpy as np

from agents import make_agent
from agents.knowledge.backgammon.search import Search
from agents.models.store import find_model
from agents.runs.run import Run
from agents.runs.training import Options, Training
from benchmarks import gnubg
from benchmarks.measuring import report
from benchmarks.reference import reference_file
from engines import make_game
from engines.backgammon.arrays import board_of
from engines.backgammon.game import Backgammon
from engines.support.files import read_text
from workbench.study.loading import open_file
from workbench.study.review import apply_review, review
from workbench.study.skill import performances

GAME: Any = make_game("backgammon")
CUBELESS: Any = make_game("backgammon:cube=false")


def _records(name: str) -> Iterator[dict[str, Any]]:
    return map(json.loads, reference_file(f"backgammon/{name}").read_text("utf-8").splitlines())


def play_losses(
    game: Backgammon, spec: str, target: str = "", title: str = "", file: str = "moves.jsonl"
) -> None:
    """A play that the reference does not list loses as much as the worst that it does."""
    agent, losses, seconds = make_agent(game, spec), dict[str, list[float]](), []
    for record in _records(file):
        position = game.parse(record["xgid"])
        equities = {game.parse_move(position, play): value for play, value in record["plays"]}
        analysis = agent.final_analysis(position)
        chosen = equities.get(analysis.candidates[0].move, min(equities.values()))
        for group in ("all", record.get("class", "")):
            losses.setdefault(group, []).append(1_000 * (max(equities.values()) - chosen))
        seconds.append(analysis.seconds)
    means = f"{fmean(losses['all']):.1f}"
    if "race" in losses:
        means += f" (contact {fmean(losses['contact']):.1f}, race {fmean(losses['race']):.1f})"
    pace = f"{1_000 * fmean(seconds):.1f} ms a move"
    report(f"{title or spec}, {game.spec}", means, "; ".join(filter(None, (pace, target))))


def cube_losses(spec: str, file: str, target: str) -> None:
    agent, doubling, taking = make_agent(GAME, spec), [], []
    for record in _records(file):
        position, answers = GAME.parse(record["xgid"]), (record["double_take"], 1.0)
        worths = {"roll": record["no_double"], "double": min(answers)}
        doubling.append(max(worths.values()) - worths[agent.choose(position)])
        answer = agent.choose(GAME.play(position, "double"))
        taking.append(answers[answer == "drop"] - min(answers))
    report(f"{spec}, decisions to double", f"{1_000 * fmean(doubling):.1f}", target)
    report(f"{spec}, answers to a double", f"{1_000 * fmean(taking):.1f}")


def strength() -> None:
    print("  Thousandths of equity lost a decision. The reference's plays are judged with no cube.")
    for game in (CUBELESS, GAME):
        play_losses(game, "td", "must 8, aim under gnubg's 2.6")
        play_losses(game, "best:plies=1")
        play_losses(game, "best:seconds=0.5", "must 6, aim 2")
    cube_losses("best:seconds=0.5", "cube.jsonl", "must 15, aim 5")


def at_the_score() -> None:
    print("  Thousandths of normalised equity lost a decision, at the scores of matches.")
    cube_losses("best:seconds=0.5", "match-cube.jsonl", "must 6, aim 3, for answers too")
    play_losses(GAME, "best:seconds=0.5", "must 2.5, aim 1.5", file="match-moves.jsonl")


def _reviewed(path: Path) -> tuple[dict[int, float], float]:
    """Each player's error rate, and the seconds that the review took."""
    started, (study, _) = time.perf_counter(), open_file(path)
    line = list(study.root.onward())
    for node, finding in review(study.game, line):
        apply_review(study.game, node, finding)
    rates = {player: own.error_rate for player, own in performances(study.game, line).items()}
    return rates, time.perf_counter() - started


def _online_matches() -> list[Path]:
    return sorted(reference_file("backgammon/online/results.tsv").parent.glob("*.txt"))


def review_time() -> None:
    matches = [p for p in _online_matches() if GAME.parse(read_text(p)).score.length == 7]
    make_agent(GAME).warm_up()
    seconds = [_reviewed(path)[1] for path in matches]
    found = f"{median(seconds):.1f} s (the longest {max(seconds):.1f} s)"
    report(f"a review of {len(matches)} matches to 7, the median", found, "must 30, aim 10")


def ratings() -> None:
    """GNU Backgammon is given each online match as Plyscope exports it."""
    if not gnubg.is_installed():
        print("  gnubg is missing, so there is nobody to compare with")
        return
    matches = list[list[float]]()
    for path in _online_matches():
        with tempfile.TemporaryDirectory() as folder:
            text = GAME.presentation.record_text(GAME.read(read_text(path)).steps, {}, {})
            (copy := Path(folder, "match.mat")).write_text(text, "utf-8")
            theirs, (own, _) = gnubg.error_rates(copy), _reviewed(path)
        matches.append([own[player] - theirs[player] for player in own])
    for title, chosen in (("every sixth match", matches[::6]), ("all matches", matches)):
        gaps = np.concatenate(chosen)
        sizes = np.abs(gaps)
        spread = f"median {np.median(sizes):.2f}, signed {gaps.mean():+.2f}"
        report(
            f"the gap from gnubg's error rate, {title}",
            f"{sizes.mean():.2f} ({spread})",
            "must 1.5",
        )


def _train(folder: str, seed: int, workers: int | None, **values: Any) -> Run:
    run = Run.plan(Path(folder, "run"), GAME, "td", values, seed)
    Training(run, Options(workers=workers)).train()
    return run


def minute() -> None:
    for seed in (1, 2, 3):
        with tempfile.TemporaryDirectory() as folder:
            run = _train(folder, seed, None, minutes=1)
            title = f"td after 1 minute, seed {seed}"
            play_losses(CUBELESS, f"td:model={run.folder}", "must 20, aim 10", title)


def networks() -> None:
    """What each part of the default is worth, after the same 102,400 games."""
    changes = {"inputs": "raw"}, {"race_network": False}, {"preset": "tesauro"}
    for change in ({}, *changes):
        with tempfile.TemporaryDirectory() as folder:
            run = _train(folder, 1, None, iterations=100, **change)
            play_losses(CUBELESS, f"td:model={run.folder}", title=f"td {change or 'default'}")


def speed() -> None:
    """Of the whole trainer, which also learns from the games, over its first 30 seconds."""
    from agents.jobs.pool import JobPool
    from agents.knowledge.backgammon.algorithm import BackgammonTd
    from agents.learning.trainer import Context

    for preset, target in (("tesauro", "the probe 1,700; must 1,200, aim 3,000"), ("standard", "")):
        settings: Any = BackgammonTd.settings_from(GAME, BackgammonTd.presets[preset])
        context = Context(1, JobPool(1), lambda: None, make_agent)
        trainer, steps = BackgammonTd.trainer(GAME, settings, context), 0
        started = time.process_time()
        while (seconds := time.process_time() - started) < 30:
            trainer.step(steps := steps + 1)
        report(f"{preset}, games a CPU-second", f"{steps * settings.games / seconds:,.0f}", target)


def _evaluations_a_second(search: Search) -> float:
    boards = [board_of(GAME.parse(record["xgid"]).sides) for record in _records("moves.jsonl")]
    stance = search.stance_of(GAME.start())
    search.best_plays(stance, boards[0])
    search.evaluations, started = 0, time.process_time()
    for board in boards:
        search.best_plays(stance, board)
    return search.evaluations / (time.process_time() - started)


def against_gnubg() -> None:
    if not gnubg.is_installed():
        print("  gnubg is missing, so there is no peer to race")
        return
    model: Any = find_model(CUBELESS, "td")
    search = Search(model.game, model.compiled, uses_table=True)
    own, theirs = _evaluations_a_second(search), gnubg.evaluations_a_second()
    report("evaluations a second", f"{own:,.0f}", f"gnubg {theirs:,.0f}")
    for plies, pairs in ((0, 1_000), (2, 100)):
        agent = make_agent(CUBELESS, f"best:plies={plies}")
        with gnubg.player(plies) as rival:
            points = np.array([_pair(search, agent.choose, rival, seed) for seed in range(pairs)])
        means, errors = points.mean(axis=0), points.std(axis=0, ddof=1) / pairs**0.5
        plain, adjusted = (f"{m:+.3f} ± {e:.3f}" for m, e in zip(means, errors, strict=True))
        what = f"points a game, both at {plies} plies, {2 * pairs:,} games"
        report(what, plain, f"less the luck {adjusted}")


def _pair(
    search: Search, own: Callable[[Any], str], rival: Callable[[Any], str], seed: int
) -> tuple[float, float]:
    """Our mean points from both seats on one set of dice: as they fell, and less the luck."""
    game, points, luck = CUBELESS, 0.0, 0.0
    for seat in (1, -1):
        position, dice = game.start(), np.random.default_rng(seed)
        while not position.points:
            if game.is_chance(position):
                rolls, move = game.legal_moves(position), game.draw(position, dice.random())
                values = [each.equity for each in search.judge(position, rolls, 0)]
                mean = float(np.dot(values, game.chances(position)))
                luck += seat * position.turn * (values[rolls.index(move)] - mean)
            else:
                move = (own if position.turn == seat else rival)(position)
            position = game.play(position, move)
        points += seat * position.points
    return points / 2, (points - luck) / 2


PARTS = {
    "speed": speed,
    "strength": strength,
    "score": at_the_score,
    "review": review_time,
    "ratings": ratings,
    "minute": minute,
    "networks": networks,
    "gnubg": against_gnubg,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        if name in PARTS:
            PARTS[name]()
        else:
            play_losses(CUBELESS, name)
