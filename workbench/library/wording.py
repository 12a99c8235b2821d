"""A game of the library in words, for a table, a list or a terminal."""

import time
from contextlib import suppress
from functools import lru_cache
from typing import Any

from engines.catalog import GAMES, stored_game
from engines.game import FIRST_PLAYER, SECOND_PLAYER, Game
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.library.queries import Entry


def game_of(spec: str) -> Game[Any, Any] | None:
    """None for a user's game that is not loaded, or one that needs an extra."""
    with suppress(PlyscopeError):
        return _made(spec, GAMES.files.get(spec.partition(":")[0]))
    return None


@lru_cache(maxsize=64)
def _made(spec: str, _version: object) -> Game[Any, Any]:
    return stored_game(spec)


def game_title(spec: str) -> str:
    game = game_of(spec)
    return game.shown_title() if game else spec.partition(":")[0]


def name_of(entry: Entry, player: int) -> str:
    facts = entry.facts
    game = game_of(entry.facts.game)
    own = facts.second if player < 0 else facts.first
    if player == facts.person:
        own = tr("You")
    return own or (game.presentation.player_name(player) if game else "?")


def title_of(entry: Entry) -> str:
    facts = entry.facts
    if facts.points is None and (facts.first or facts.second or not facts.title):
        return tr("{} against {}", name_of(entry, FIRST_PLAYER), name_of(entry, SECOND_PLAYER))
    return facts.title or (name_of(entry, FIRST_PLAYER) if facts.first else game_title(facts.game))


def result_of(entry: Entry) -> str:
    """From the user's side, where they played."""
    result, points = entry.facts.result, entry.facts.points
    if points is not None:
        return tr("Score {:,.0f}", points)
    if not result:
        return tr("Unfinished") if result is None else tr("Draw")
    if entry.side:
        return tr("You won") if result == entry.side else tr("You lost")
    return tr("{} won", name_of(entry, result))


def skill_of(entry: Entry) -> str:
    figures, measure = skill_parts(entry)
    return f"{measure} {figures}".strip()


def skill_parts(entry: Entry) -> tuple[str, str]:
    """The user's accuracy or error rate, or else both players', and which of the two it is."""
    facts = entry.facts
    if not facts.is_reviewed:
        return tr("Not reviewed"), ""
    skills = {FIRST_PLAYER: facts.first_skill, SECOND_PLAYER: facts.second_skill}
    shown = [skills[entry.side]] if entry.side else list(skills.values())
    if all(skill is None for skill in shown):
        return tr("Reviewed"), ""
    text = " / ".join(skill_text(skill, facts.is_by_equity) for skill in shown)
    return text, tr("Error rate") if facts.is_by_equity else tr("Accuracy")


def skill_text(skill: float | None, is_by_equity: bool) -> str:
    return "–" if skill is None else f"{skill:.1f}" if is_by_equity else f"{skill:.0%}"


def date_text(date: float, form: str = "%Y-%m-%d %H:%M") -> str:
    with suppress(OSError, OverflowError, ValueError):
        return time.strftime(form, time.localtime(date))
    return ""
