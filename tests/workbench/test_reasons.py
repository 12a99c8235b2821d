"""Grades that suit a person, reasons that are true, and the files that practice keeps."""

import json
import random
import re
import threading
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents import make_agent
from agents.arena.matches import Match
from engines import PlyscopeError, make_game
from engines.backgammon.tactics import shots
from engines.game import Step
from tests.engines.test_contract import random_game
from tests.user_files import MARGIN
from workbench.study import review
from workbench.study.deck import Card, Deck
from workbench.study.file import read_study, write_study
from workbench.study.grades import Level, grade
from workbench.study.reasons import threats
from workbench.study.record import Result, Results, suggested_level
from workbench.study.sentences import describe
from workbench.study.summary import summary
from workbench.study.tree import Study

CONNECT4, BACKGAMMON = make_game("connect4"), make_game("backgammon")
CARD = Card("connect4", "445", ["3", "6"], "5", "")


def reviewed(game, steps, agent=None):
    study = Study.from_steps(game, steps)
    line = list(study.root.onward())
    for node, finding in review.review(game, line, agent, seed=1):
        review.apply_review(game, node, finding)
    return study, line


def graded(game, text, move, agent="solver"):
    position = game.parse(text)
    return grade(
        game, make_agent(game, agent, 1).final_analysis(position), game.parse_move(position, move)
    )


def test_a_whole_game(cli, tmp_path):
    (file := tmp_path / "game.txt").write_text("44325644266513")
    records = cli("review", file, "--json", "--out", tmp_path / "out.plyscope").records
    assert [records[ply - 1]["grade"] for ply in (3, 5, 11, 13)] == [
        "blunder",
        "inaccuracy",
        "mistake",
        "mistake",
    ]
    assert {r["ply"]: r["reason"] for r in records if "reason" in r} == {
        3: "That lets Yellow take the upper hand with column 5.",
        11: "Now Yellow can win in 3 moves. It starts with column 5.",
        13: "Yellow was threatening to win with column 3, and still is.",
    }
    study = read_study(tmp_path / "out.plyscope")
    line = list(study.root.onward())
    assert [(spot.cell, spot.label) for spot in line[13].grade.reason.spots] == [
        ((5, 0), "?"),
        ((4, 2), "!"),
    ]
    assert summary(study, line) == [
        "Red: best 2, inaccuracy 2, mistake 2, blunder 1; accuracy 50%",
        "Yellow: best 7; accuracy 100%",
        "The game turned at move 3: Red played column 3.",
    ]
    cards = Deck(print).read()
    assert [card.position for card in cards] == ["44", "4432564426", "443256442665"]
    assert (cards[0].answers, cards[2].answers) == (["4"], ["3"])
    cli("review", file)
    file.write_text("4455")
    cli("review", file, "--no-deck")
    assert Deck(print).read() == cards


@pytest.mark.parametrize(
    ("spec", "text", "move", "start"),
    [
        ("connect4", "171717", "7", "Column 1 would have won at once."),
        ("connect4", "445", "5", "Now Red can play column 3 and make two threats"),
        (
            "connect4",
            "......./......./......./......./XXX..../OXO...O",
            "4",
            "That lets Red play column 4 on top of it",
        ),
        ("tictactoe", "1,1 2,2 1,2", "3,3", "X was threatening to win with 1,3, and still is."),
        ("tictactoe", "1,1 2,2 3,3", "1,3", "Now X can play 3,1 and make two threats"),
    ],
)
def test_reasons_worked_by_hand(spec, text, move, start):
    found = graded(make_game(spec), text, move)
    assert found.level >= Level.MISTAKE and found.reason.text.startswith(start)


def wins_at_once(game, position):
    player = game.player(position)
    return [m for m in game.legal_moves(position) if game.result(game.play(position, m)) == player]


@settings(max_examples=8)
@given(
    seed=st.integers(0, 2**32), spec=st.sampled_from(["connect4", "connect3", "tictactoe", "nim"])
)
def test_every_reason_is_true(seed, spec):
    positions, moves = random_game(game := make_game(spec), seed)
    for node in reviewed(game, list(map(Step, [None, *moves], positions)))[1][1:]:
        before, after, found = node.parent.position, node.position, node.grade
        text = found.reason.text if found.reason else ""
        has_missed = bool(wins_at_once(game, before)) and node.move not in wins_at_once(
            game, before
        )
        assert text.endswith("would have won at once.") == has_missed
        if re.search("and still is|on top of it|wins at once with", text):
            assert wins_at_once(game, after) and not wins_at_once(
                game, game.play(before, found.better)
            )
        if "two threats" in text:
            fork = re.search(r"play (?:column )?(\S+) and make", text)[1]
            forked = game.play(after, game.parse_move(after, fork))
            assert all(wins_at_once(game, game.play(forked, m)) for m in game.legal_moves(forked))
        assert text or found.level < Level.MISTAKE


def test_burst_counts_the_cells_that_a_chain_takes():
    game, told = make_game("burst"), []
    (played,) = Match(game, ("random", "greedy"), 1, seed=2).play()
    _, positions = zip(*played.steps(game), strict=True)
    for node in reviewed(game, played.steps(game), "alphabeta:depth=2")[1][1:]:
        if (
            node.grade.reason
            and node.grade.reason.text.startswith("Now ")
            and "chain" in node.grade.reason.text
        ):
            first, *taken = node.grade.reason.spots
            after = game.play(node.position, first.cell[0] * 9 + first.cell[1])
            own = [
                sum(level * node.parent.position.player > 0 for level in p.levels)
                for p in (node.position, after)
            ]
            told.append(
                f"take {own[0] - own[1]} of" in node.grade.reason.text
                and len(taken) == own[0] - own[1]
            )
    assert told and all(told)
    assert any(spot.label for position in positions for spot in threats(game, position))


def test_backgammon_counts_shots_and_points():
    rolled = BACKGAMMON.play(BACKGAMMON.start(), "31")
    slotted = BACKGAMMON.play(rolled, BACKGAMMON.parse_move(rolled, "13/10 6/5"))
    assert shots(slotted, 1)[5] == 15  # any 4, and 3-1, 2-2 and 1-1
    assert "15" in [spot.label for spot in threats(BACKGAMMON, slotted)]
    text = BACKGAMMON.text(rolled)
    assert graded(BACKGAMMON, text, "13/10 6/5", "best").reason.text.startswith(
        "This leaves a blot on the 5 point, which 15 of 36 rolls hit."
    )
    assert (
        "This fails to make the 5 point."
        in graded(BACKGAMMON, text, "24/23 13/10", "best").reason.text
    )
    made = BACKGAMMON.play(rolled, BACKGAMMON.parse_move(rolled, "8/5 6/5"))
    answered = BACKGAMMON.step(BACKGAMMON.step(made._replace(phase=3), "42"), "8/4 6/4")
    again = BACKGAMMON.text(BACKGAMMON.step(answered._replace(phase=3), "21"))
    assert graded(BACKGAMMON, again, "5/3 5/4", "best").reason.text.startswith(
        "This gives up the 5 point."
    )


def test_threats_tell_the_near_from_the_distant():
    spots = threats(CONNECT4, CONNECT4.parse("......./......./......./O....../XXX...O/OXO.X.O"))
    assert [(s.cell, s.player, s.is_distant) for s in spots] == [((4, 3), 1, True)]


def test_looking_again_searches_only_the_mistakes_and_for_longer(monkeypatch):
    monkeypatch.setattr(review, "_SHORTEST_SECONDS", 0.1)
    _, line = reviewed(CONNECT4, CONNECT4.read("4411").steps, "mcts:simulations=300")
    again = dict(review.look_again(CONNECT4, line, threading.Event()))
    assert [*again] == [n.parent for n in line[1:] if n.grade.level >= Level.MISTAKE] != []
    assert all(found.analysis.nodes > 300 for found in again.values())
    assert review.doubtful(reviewed(CONNECT4, CONNECT4.read("4411").steps)[1]) == []


def test_a_damaged_reason_is_refused(tmp_path):
    write_study(file := tmp_path / "s", reviewed(CONNECT4, CONNECT4.read("4455").steps)[0])
    file.write_text(file.read_text().replace('],-1,"?"', '],"x","?"'))
    with pytest.raises(PlyscopeError, match="damaged"):
        read_study(file)


def test_cards_come_back_at_growing_intervals():
    deck, now, days = Deck(print), 1_000, []
    assert (deck.add([CARD]), deck.add([CARD])) == (1, 0)
    for is_right in (True, True, True, False, True):
        interval = deck.answer(deck.read()[0], is_right, now)
        now += interval
        assert deck.read()[0].due == now
        days.append(interval // 86_400)
    assert days == [1, 3, 7, 0, 1]
    deck.add([CARD._replace(answers=["3"])])
    assert (deck.read()[0].answers, deck.read()[0].due) == (["3"], now)


@pytest.mark.parametrize(
    ("results", "level"),
    [
        ([], 2),
        ([(2, 1)], 2),
        ([(2, 1), (2, 1)], 3),
        ([(2, 1), (3, 1)], 3),
        ([(4, -1)] * 3, 3),
        ([(1, -1)] * 3, 1),
        ([(8, 1)] * 2, 8),
    ],
)
def test_the_next_level(results, level):
    others = [Result("burst", 7, 1)] * 2
    assert (
        suggested_level([*(Result("connect4", *each) for each in results), *others], "connect4")
        == level
    )


@pytest.mark.parametrize(("kept", "entry"), [(Deck, CARD), (Results, Result("nim", 2, 1))])
@settings(max_examples=30)
@given(data=st.data())
def test_a_damaged_file_is_set_aside_and_never_overwritten(kept, entry, data, tmp_path_factory):
    file, warnings = kept(lambda text: warnings.append(text)), []
    file.path = tmp_path_factory.mktemp("home") / file.path.name
    for number in (1, 2):
        with file.changing() as entries:
            entries[:] = [entry]
        saved = json.loads(whole := file.path.read_text())
        place = data.draw(st.sampled_from([saved, saved["entries"][0]]))
        place[data.draw(st.sampled_from(sorted(place)))] = data.draw(
            st.sampled_from([None, -5.5, [[]], {}])
        )
        damaged = data.draw(
            st.sampled_from([json.dumps(saved), whole[: len(whole) // 2], "", "[]", "\0\1"])
        )
        file.path.write_text(damaged)
        with file.changing() as entries:
            entries.append(entry)
        aside = file.path.with_name(f"{file.path.stem}.damaged-{number}.json")
        assert (
            file.read() == [entry] and aside.read_text() == damaged and aside.name in warnings[-1]
        )


def test_a_newer_file_is_left_as_it_is(cli, tmp_path):
    deck = Deck(print)
    deck.add([CARD])
    deck.path.write_text(newer := '{"format": "plyscope-deck", "format_version": 2, "entries": 7}')
    (file := tmp_path / "game.txt").write_text("4455")
    result = cli("review", file)
    assert result.status == 0 and "newer Plyscope" in result.err and deck.path.read_text() == newer


def test_a_game_for_points_is_graded_by_the_margin_and_not_by_its_length(write):
    game = make_game(write("pick.py", MARGIN))
    solver = make_agent(game, "solver")
    found = solver.final_analysis(game.start())
    assert [grade(game, found, m).level for m in ("slow", "quick")] == [Level.BEST, Level.BLUNDER]
    losses = replace(found, candidates=found.candidates[2:])
    assert {grade(game, losses, move).level for move in ("short", "long")} == {Level.BEST}


def test_no_explanation_asks_a_beginner_to_see_far_and_each_is_true(connect4):
    rng, kinds = random.Random(1), set()
    for _ in range(12):
        steps = [Step(None, connect4.start()), *connect4.random_moves(connect4.start(), rng)]
        line = (study := Study.from_steps(connect4, steps)).root.main_line()
        for node, finding in review.review(connect4, line):
            review.apply_review(connect4, node, finding)
        for node in line[1:]:
            text, why = describe(study, node), node.grade.reason
            assert all(int(n) <= 5 for n in re.findall(r"(\d+) moves", text)), text
            kinds.add(why and why.kind)
            if why and why.kind == "Allowed a threat":
                reply, column = (int(n) - 1 for n in re.findall(r"\d", why.text))
                before, after = node.position, connect4.play(node.position, reply)
                made = {s[:2] for s in connect4.presentation.threats(after)}
                made -= {s[:2] for s in connect4.presentation.threats(before)}
                assert (column, before.player) in {(cell[1], player) for cell, player in made}
    assert {"Allowed a threat", "Gave up a key cell", "Missed a quick win"} <= kinds
