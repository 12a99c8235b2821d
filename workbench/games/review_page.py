"""A reviewed game as one HTML file, which needs no network and fits a phone."""

import base64
import hashlib
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from PySide6.QtGui import QImage

import resources
from engines.game import FIRST_PLAYER, SECOND_PLAYER
from engines.support.errors import SettingError
from engines.support.outputs import Kind, check_output, write_output
from engines.support.translation import tr
from workbench.games.animation import MAX_PLIES
from workbench.games.export import Camera
from workbench.games.painter import Scene
from workbench.games.remarks import ROLES, remark_on, scene_at
from workbench.games.tags import Tag
from workbench.study.evaluation import standing
from workbench.study.grades import Level
from workbench.study.reasons import capitalised
from workbench.study.sentences import grade_word, move_told, name_of
from workbench.study.summary import player_summaries
from workbench.study.tree import Node, Study
from workbench.study.turns import Turn, games_of, is_match, turns_of
from workbench.widgets.pictures import draw_image, pillow_image
from workbench.widgets.theme import Theme

PAGE_WIDTH = 720  # of a board, in pixels
_PHONE_WIDTH, _PHONE_HEIGHT = 420, 520  # It is laid out for these, so its labels are legible.
# The arrow keys, and a list that follows the board. All else works without it.
_SCRIPT = """
const steps = [...document.getElementsByName("step")], list = document.querySelector(".moves");
function follow() {
  const lit = list.querySelector(`[for=${steps.find(step => step.checked).id}]`);
  list.scrollTop = lit.offsetTop - list.clientHeight / 2;
}
addEventListener("change", follow);
list.addEventListener("click", () => innerWidth < 800 && scrollTo(0, 0));
addEventListener("keydown", event => {
  const at = steps.findIndex(step => step.checked);
  const to = {ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: steps.length - 1}[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  if (steps[to]) steps[to].checked = true;
  follow();
});
"""


class Stop(NamedTuple):
    """One board of the page: a position with the move that was chosen there, or a game's end."""

    node: Node
    move: Node | None
    turn: Turn | None
    game: int
    notes: tuple[str, ...] = ()

    @property
    def level(self) -> Level:
        return self.move.grade.level if self.move and self.move.grade else Level.BEST


@dataclass(frozen=True)
class ReviewPage:
    study: Study
    line: Sequence[Node]
    theme: Theme
    width: int = PAGE_WIDTH

    @cached_property
    def stops(self) -> list[Stop]:
        game = self.study.game
        stops = list[Stop]()
        for number, nodes in enumerate(games_of(game, self.line), start=1):
            notes = [nodes[0].comment]
            for turn in turns_of(game, nodes):
                notes += (node.comment for node in turn.nodes)
                flawed = (n for n in turn.nodes if n.grade and n.grade.level)
                for node in sorted({*flawed, turn.main}, key=turn.nodes.index):
                    if turn.number and node.parent:
                        stops.append(Stop(node.parent, node, turn, number, (*filter(None, notes),)))
                        notes = []
            stops.append(Stop(nodes[-1], None, None, number, (*filter(None, notes),)))
        if len(stops) > MAX_PLIES + 1:
            raise SettingError("a review page may have up to {:,} moves", MAX_PLIES)
        return stops

    def write(self, path: Path) -> Iterator[float]:
        """Yields the share that is done. Nothing is written until all is drawn."""
        check_output(path, Kind.PAGE)
        camera = self._camera()
        steps = []
        for index, stop in enumerate(self.stops):
            image = draw_image(*camera.picture(self._scene(stop)), self.width / _PHONE_WIDTH)
            steps.append(self._step(index, stop, image))
            yield len(steps) / len(self.stops)
        game = self.study.game
        names = [name_of(self.study, p) for p in self._players]
        title = tr("{} against {}", *names) if len(names) == 2 else self.study.name
        ending = capitalised(game.presentation.status(self.line[-1].position))
        sides = [f"{game.presentation.player_name(p)}: {n}" for p, n in self.study.players.items()]
        about = [game.shown_title(), *(sides if len(names) == 2 else []), ending]
        page = Template((resources.FOLDER / "review.html").read_text("utf-8")).substitute(
            vars(self.theme),
            light=f"{self.theme.accent}44",
            title=escape(title or game.shown_title()),
            subtitle=escape(" · ".join(about)),
            steps="\n".join(steps),
            graph=self._graph(),
            sides=self._sides(),
            moves="\n".join(self._moves()),
            lit=",".join(f"#s{n}:checked~.card [for=s{n}]" for n in range(len(steps))),
            script=_SCRIPT,
            script_hash=base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode(),
        )
        write_output(path, Kind.PAGE, page.encode(errors="replace"))

    @property
    def _players(self) -> Sequence[int]:
        return (FIRST_PLAYER, SECOND_PLAYER)[: self.study.game.player_count]

    def _camera(self) -> Camera:
        usual = Camera(self.study.game, self.theme, is_plain=True)
        width = round(min(_PHONE_WIDTH, _PHONE_HEIGHT / usual.painter.aspect))
        return Camera(self.study.game, self.theme, width, is_plain=True)

    def _scene(self, stop: Stop) -> Scene:
        scene = scene_at(stop.node)
        if stop.move and (remark := remark_on(self.study, stop.move)):
            return remark.on(scene)
        if stop.move and not self.study.game.is_chance(stop.node.position):
            return replace(scene, tags=[Tag(stop.move.move, tr("played"), "accent", True)])
        return scene

    def _step(self, index: int, stop: Stop, image: QImage) -> str:
        pillow_image(image).save(picture := io.BytesIO(), "WEBP", quality=70, method=2)
        source = f"data:image/webp;base64,{base64.b64encode(picture.getvalue()).decode()}"
        later = (
            n for n, each in enumerate(self.stops) if n > index and each.level >= Level.MISTAKE
        )
        buttons = (
            (0 if index else None, "", tr("Start")),
            (index - 1 if index else None, "step", "‹"),
            (index + 1 if index + 1 < len(self.stops) else None, "step", "›"),
            (next(later, None), "", tr("Next mistake")),
        )
        nav = "".join(
            f'<label class="{look}"{"" if to is None else f" for=s{to}"}>{escape(text)}</label>'
            for to, look, text in buttons
        )
        place = self._place(stop)
        status = self.study.game.presentation.status(stop.node.position)
        text = capitalised(status)
        score = self.study.game.presentation.match_status(stop.node.position)
        if stop.move:
            remark = remark_on(self.study, stop.move)
            text = remark.text if remark else f"{move_told(self.study, stop.move)}."
        notes = "".join(f'<p class="note">{escape(note)}</p>' for note in stop.notes)
        return (
            f'<input type="radio" name="step" id="s{index}" aria-label="{escape(place)}"'
            f"{' checked' if index == 0 else ''}><section>"
            f'<img alt="{escape(status)}" width="{image.width()}" height="{image.height()}" '
            f'src="{source}"><nav>{nav}</nav>'
            f"<div><h2>{escape(place)} <small>{escape(score)}</small></h2>"
            f'<p class="{ROLES[stop.level]}">{escape(text)}</p>{notes}</div></section>'
        )

    def _place(self, stop: Stop) -> str:
        if self.stops[-1].game == 1:
            return tr("Move {}", stop.turn.number) if stop.turn else tr("The end")
        if stop.turn:
            return tr("Game {}, move {}", stop.game, stop.turn.number)
        return tr("The end of game {}", stop.game)

    def _moves(self) -> Iterator[str]:
        game = self.study.game
        shown = self.study.game.presentation
        number = 0
        for index, stop in enumerate(self.stops):
            if self.stops[-1].game > 1 and stop.game != number:
                number = stop.game
                score = shown.score_before(stop.node.position)
                yield f"<h2>{escape(tr('Game {}', number))} <small>{escape(score)}</small></h2>"
            if not (stop.move and stop.turn):
                ending = capitalised(shown.status(stop.node.position))
                yield f'<label class="whole muted" for=s{index}>{escape(ending)}</label>'
                continue
            side = "second" if stop.turn.player == SECOND_PLAYER else "first"
            name = shown.move_caption(stop.node.position, stop.move.move)
            mark = f"{stop.level.sign} {grade_word(stop.move)}" if stop.level else ""
            yield (
                f'<label class="{side if game.player_count == 2 else "whole"}" for=s{index}>'
                f"<small>{stop.turn.number}.</small> {escape(name)} "
                f'<b class="{ROLES[stop.level]}">{escape(mark)}</b></label>'
            )

    def _sides(self) -> str:
        texts = player_summaries(self.study.game, self.line)
        return "".join(
            f"<div><h2>{self._name(player)}</h2>"
            f"<small>{escape(capitalised(texts.get(player, '')))}</small></div>"
            for player in self._players
        )

    def _name(self, player: int) -> str:
        colour = self.theme.player_colour(self.study.game, player)
        dot = f'<span class="dot" style="background:{colour}"></span>'
        return dot + escape(name_of(self.study, player))

    def _graph(self) -> str:
        """Each stop is one unit wide. The first player's lead is upward."""
        game = self.study.game
        theme = self.theme
        points = {}
        for index, (node, *_) in enumerate(self.stops):
            if (
                value := standing(game, node, node.review.analysis if node.review else None)
            ) is not None:
                points[index] = f"{index + 0.5},{-value:.3f}"
        if len(points) < 2:
            return "<div></div>"
        fixed = 'vector-effect="non-scaling-stroke" fill="none" stroke-linecap="round"'
        dots = "".join(f"M{p}h0" for n, p in points.items() if self.stops[n].level >= Level.MISTAKE)
        paths = (
            (f"M0,0H{len(self.stops)}", theme.border, 1),
            ("M" + " ".join(points.values()), theme.accent, 2),
            (dots, theme.loss, 8),
        )
        drawn = "".join(
            f'<path d="{d}" stroke="{ink}" stroke-width="{width}" {fixed}/>'
            for d, ink, width in paths
        )
        about = tr(game.presentation.standing_name)
        top = ""
        bottom = ""
        if game.player_count == 2:
            top, bottom = (f"<small>{self._name(player)}</small>" for player in self._players)
            about = tr("Who is ahead. A dot is a mistake.")
            if is_match(game, self.line[0].position):
                about = tr("The chance to win the match. A dot is a mistake.")
        columns = "".join(f"<label for=s{index}></label>" for index in range(len(self.stops)))
        return (
            f'<div class="card graph"><h2>{escape(about)}</h2>{top}<div>{columns}'
            f'<svg viewBox="0 -1.1 {len(self.stops)} 2.2" preserveAspectRatio="none">{drawn}</svg>'
            f"</div>{bottom}</div>"
        )
