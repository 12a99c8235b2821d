"""Keeps the translations in step with the code: `python -m scripts.translations [LANGUAGE...]`.

It lists every text in each Qt Linguist file, keeping what is translated already, and compiles it.
Qt's own lupdate would miss the texts that games, agents and settings declare as data.
"""

import ast
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from agents.agent import ScoreKind
from agents.catalog import AGENTS, ALGORITHMS
from agents.knowledge.blocks.planner.terms import TERMS
from agents.runs.experiments.plan import read_experiment, shipped_experiments
from agents.users.agent import ProcessSettings
from agents.users.learners.algorithm import OwnLearner
from agents.users.learners.settings import LearnSettings
from engines.blocks.features import feature_words
from engines.blocks.game import Blocks, BlocksSettings
from engines.blocks.surface import SURFACE_FEATURES
from engines.catalog import GAMES
from engines.game import EditableGame, Key
from engines.orbs.board import ORB_NAMES
from engines.plain_game import PythonGame
from engines.support.errors import PlyscopeError
from engines.support.translation import counted_template
from workbench.games.blocks.handling import Handling
from workbench.games.heat import Metric
from workbench.study.grades import Level
from workbench.study.lessons import read_lesson, shipped_lessons
from workbench.study.loading import examples
from workbench.ui.train.experiments import experiment_title
from workbench.ui.window.language import CONTEXT, FOLDER, TRANSLATED

ROOT = Path(__file__).parents[1]
# Names that are keys in the code, and are shown as they are.
_SHOWN_KEYS = ("game", "agent", "algorithm", "steps", "cleared", "margin")
_HEADER = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. Corrections are welcome: see docs/architecture.md. -->
"""


def _names_below(kind: type) -> set[str]:
    return {kind.__name__}.union(*map(_names_below, kind.__subclasses__()))


_ERRORS = _names_below(PlyscopeError)  # They translate their messages, but for the terminal's.


def texts() -> list[str]:
    found = dict.fromkeys([*_marked_texts(), *_declared_texts(), *_game_texts()])
    return [str(text) for text in found if re.search("[A-Za-z]", text)]


def _marked_texts() -> Iterator[str]:
    for package in ("workbench", "agents", "engines"):
        for file in sorted((ROOT / package).rglob("*.py"), key=Path.as_posix):
            for node in ast.walk(ast.parse(file.read_text("utf-8"))):
                match node:
                    case ast.Call(
                        ast.Name("tr" | "translatable" | "unknown_name"),
                        [ast.Constant(str(text)), *_],
                    ):
                        yield text
                    case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]) if (
                        name in _ERRORS
                        and file.parent.name not in ("cli", "terminal")
                        and file.name != "command.py"
                    ):
                        yield text
                    case ast.Call(ast.Name("counted"), [_, ast.Constant(str(noun))]):
                        yield from (counted_template(noun, is_one) for is_one in (True, False))


def _declared_texts() -> Iterator[str]:
    yield from (OwnLearner.description, *OwnLearner.explanation)
    for declared in LearnSettings.declarations():
        yield from (declared.label, declared.help, declared.zero)
    for entry in (*GAMES, *AGENTS, *ALGORITHMS):
        yield from (entry.title, entry.description, *entry.explanation)
        for declared in entry.settings_type.declarations():
            yield from (declared.label, declared.help, declared.zero)
    for algorithm in ALGORITHMS:
        yield from (preset.capitalize() for preset in algorithm.presets)
        for metric in algorithm.metrics():
            yield from (metric.title, metric.panel, metric.help, metric.unit)
    for example in examples():
        yield from (example.title, example.note)
    for path in shipped_experiments():
        yield from (experiment_title(path), read_experiment(path).terms.question)
    for lesson in map(read_lesson, shipped_lessons()):
        yield from (lesson.cover.title, lesson.cover.about)
        for step in lesson.steps:
            yield from (step.directions.say, step.directions.hint, step.directions.praise)
            yield from step.question.choices if step.question else ()
    yield from (text for each in ProcessSettings.declarations() for text in (each.label, each.help))
    yield from (declared.help for declared in Handling.declarations())
    yield from map(feature_words, [*TERMS, *SURFACE_FEATURES])
    yield from (feature_words(name).capitalize() for name in SURFACE_FEATURES)
    yield from (*_SHOWN_KEYS, *Metric, *ScoreKind, *(level.word for level in Level))


def _game_texts() -> Iterator[str]:
    for game in (
        *(entry() for entry in GAMES if not issubclass(entry, PythonGame)),
        Blocks(BlocksSettings(hold=True)),
    ):
        yield game.presentation.standing_name
        if isinstance(game, EditableGame):
            yield from (brush for brush in game.brushes if len(brush) > 1)
            yield from (field.name for field in game.draft_fields(game.start()))
    yield from (*ORB_NAMES.values(), *Key)


def source_of(language: str) -> Path:
    return FOLDER / f"{language}.ts"


def translations(language: str) -> dict[str, str]:
    source = source_of(language)
    messages = ElementTree.parse(source).iter("message") if source.exists() else ()
    return {m.findtext("source", ""): m.findtext("translation", "") for m in messages}


def write(language: str, translated: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text in texts():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if translated.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translated.get(text)
    ElementTree.indent(root, "")
    source_of(language).write_bytes(f"{_HEADER}{ElementTree.tostring(root, 'unicode')}\n".encode())


if __name__ == "__main__":
    for each in sys.argv[1:] or TRANSLATED:
        write(each, translations(each))
        subprocess.check_call([Path(sys.executable).with_name("pyside6-lrelease"), source_of(each)])
