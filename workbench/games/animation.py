"""A game as a looping GIF, WebP or APNG, or as a folder of pictures."""

import io
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from engines.game import Game, Step
from engines.support.errors import FileError, SettingError
from engines.support.files import write_atomically
from engines.support.outputs import Kind, check_output, write_output
from workbench.games.export import Camera
from workbench.games.painter import Scene
from workbench.games.remarks import Remark
from workbench.widgets.pictures import draw_image, pillow_image, png_bytes
from workbench.widgets.theme import Theme

ANIMATION_WIDTH = 520
# Each suffix's name, Pillow's format, and Pillow's options.
FORMATS: dict[str, tuple[str, str, dict[str, Any]]] = {
    ".gif": ("GIF", "GIF", {"optimize": True}),
    ".webp": ("WebP", "WEBP", {"lossless": True, "quality": 10, "method": 0}),
    ".apng": ("APNG", "PNG", {"compress_level": 3}),
}
MAX_PLIES = 1_000
_MAX_PIXELS = 1_000_000_000  # of all frames together, at a byte each
_FRAME_MS, _END_MS = 30, 2500  # GIF delays are whole hundredths of a second.
_PALETTE_SAMPLES = 8
_READING_SECONDS = 3.5  # for the sentence about a mistake


class Shot(NamedTuple):
    scene: Scene
    milliseconds: int


@dataclass(frozen=True)
class Animation:
    game: Game[Any, Any]
    steps: Sequence[Step]
    theme: Theme
    width: int = ANIMATION_WIDTH
    speed: float = 1.0
    agent: str = ""  # the spec of the one that chose the moves
    remarks: Sequence[Remark | None] = ()  # for each step, if the grades are to be shown

    def __post_init__(self) -> None:
        if not 1 < len(self.steps) <= MAX_PLIES + 1:
            raise SettingError("an animation needs from 1 to {:,} moves", MAX_PLIES)

    def script(self) -> list[Shot]:
        painter = self.camera().painter

        def delay(seconds: float) -> int:
            return max(_FRAME_MS, 10 * round(100 * seconds / self.speed))

        # A puzzle's first beat shows where its answer starts, which is the better opening.
        opening = Shot(Scene(self.steps[0].position), delay(painter.rest_seconds))
        shots = [] if painter.is_puzzle else [opening]
        for number, (before, (move, position)) in enumerate(pairwise(self.steps), start=1):
            last = Step(move, before.position)
            remark = self._remark(number)
            if remark and remark.level:
                shots.append(Shot(remark.on(Scene(before.position)), delay(_READING_SECONDS)))
            after = remark.under(Scene(position, last)) if remark else Scene(position, last)
            beats = painter.beats(last) if move is not None else ()
            for index, beat in enumerate(beats):
                frames = 1 if beat.is_still else round(delay(beat.seconds) / _FRAME_MS)
                length = delay(beat.seconds) if beat.is_still else _FRAME_MS
                for frame in range(frames):
                    progress = (index + (frame + 0.5) / frames) / len(beats)
                    shots.append(Shot(replace(after, progress=progress), length))
            shots.append(Shot(after, delay(painter.rest_seconds)))
        return [*shots[:-1], shots[-1]._replace(milliseconds=_END_MS)]

    def write(self, path: Path) -> Iterator[float]:
        """A file by its suffix, or else a folder. Yields the share that is done.

        Nothing is written until all is drawn, so an export that is left unfinished changes nothing.
        """
        if path.suffix.lower() in FORMATS and not path.is_dir():
            check_output(path, Kind.PICTURE)
            write_output(path, Kind.PICTURE, (yield from self._encode(path.suffix.lower())))
            return
        camera = self.camera()
        scenes, name = camera.painter.storyboard(self.steps)
        files = {f"{name}.gif": (yield from self._encode(".gif"))}
        pairs = zip(self.steps, self.remarks, strict=False)
        captioned = {id(step.position): remark.under for step, remark in pairs if remark}
        for stem, scene in scenes.items():
            scene = captioned.get(id(scene.position), lambda same: same)(scene)
            files[f"{stem}.png"] = png_bytes(camera.image(scene))
            yield 1
        if camera.painter.sheet_size and self.steps[-1].move is not None:
            files["sheet.png"] = png_bytes(draw_image(*camera.sheet(self.steps)))
        files["moves.txt"] = self._moves_text(list(files)).encode()
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError("{}: cannot be made a folder: {}", path, error.strerror) from None
        for file_name in files:
            check_output(path / file_name, Kind.MOVES if file_name == "moves.txt" else Kind.PICTURE)
        left_over = [each for each in _earlier_pictures(path) if each.name not in files]
        for file_name, content in files.items():
            write_atomically(path / file_name, content)
        for picture in left_over:  # They would pass for further stages of this export.
            with suppress(FileError, OSError):
                check_output(picture, Kind.PICTURE)
                picture.unlink()

    def camera(self) -> Camera:
        return Camera(self.game, self.theme, self.width, True, self.agent, any(self.remarks))

    def _remark(self, step: int) -> Remark | None:
        return self.remarks[step] if self.remarks else None

    def _moves_text(self, names: Sequence[str]) -> str:
        game = self.game
        steps = list(self.steps)
        lines = [
            f"start: {game.text(steps[0].position)}",
            f"moves: {game.line_text([move for move, _ in steps if move is not None])}",
            *game.presentation.directions(steps),
            f"result: {game.presentation.status(steps[-1].position)}",
            f"share: {game.presentation.share_text(steps)}",
            f"pictures: {' '.join(names)}",
        ]
        return "\n".join(lines) + "\n"

    def _encode(self, suffix: str) -> Generator[float, None, bytes]:
        from PIL import Image

        camera, shots = self.camera(), self.script()
        size = camera.size.width(), camera.size.height()
        if len(shots) * size[0] * size[1] > _MAX_PIXELS:
            raise SettingError(
                "{:,} frames of this size need too much memory; choose a smaller width, a "
                "higher speed or fewer moves",
                len(shots),
            )

        def picture(shot: Shot) -> Image.Image:
            return pillow_image(camera.image(shot.scene))

        # One palette for all frames, or the colours would flicker.
        spread = (n * (len(shots) - 1) // (_PALETTE_SAMPLES - 1) for n in range(_PALETTE_SAMPLES))
        graded = {shot.scene.caption_role: shot for shot in shots if shot.scene.tags}
        typical = [*(shots[index] for index in spread), *graded.values()]
        samples = Image.new("RGB", (size[0], len(typical) * size[1]))
        for row, shot in enumerate(typical):
            samples.paste(picture(shot), (0, row * size[1]))
        palette = samples.quantize(200, Image.Quantize.MAXCOVERAGE)
        frames = []
        for shot in shots:
            frames.append(picture(shot).quantize(palette=palette, dither=Image.Dither.NONE))
            yield 0.8 * len(frames) / len(shots)
        content = io.BytesIO()
        (_, kind, options) = FORMATS[suffix]
        delays = [shot.milliseconds for shot in shots]
        frames[0].save(
            content,
            kind,
            save_all=True,
            append_images=frames[1:],
            duration=delays,
            loop=0,
            **options,
        )
        yield 1
        return content.getvalue()


def _earlier_pictures(folder: Path) -> list[Path]:
    """The files of the folder that the export which is there lists as its own."""
    try:
        last_line = (folder / "moves.txt").read_text("utf-8").rstrip().rpartition("\n")[2]
    except (OSError, UnicodeError):
        return []
    names = last_line.split()[1:] if last_line.startswith("pictures:") else []
    return [each for each in folder.iterdir() if each.name in names]
