"""The files that jobs name. They travel with the jobs, since machines may share no disk."""

import hashlib
import os
import pickle
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from engines.support.files import newest
from engines.support.model_file import BEST_FILE
from engines.support.study_file import GAME_SUFFIXES
from engines.support.user_code import files_of, is_code_file


class Attachment(NamedTuple):
    name: str  # of the file that was named, or nothing for a folder
    files: dict[str, bytes]


def attach(named: Mapping[str, Path]) -> dict[str, Attachment]:
    """The files to send along, by the text that named each."""
    return {text: _attachment(path) for text, path in named.items() if path.exists()}


def _attachment(path: Path) -> Attachment:
    if not path.is_dir():
        own = files_of(path) if is_code_file(path) else [path]
        parts = {os.path.relpath(file, path.parent): newest(file).read_bytes() for file in own}
        return Attachment(
            path.name, {n: part for n, part in parts.items() if not n.startswith("..")}
        )
    if (path / BEST_FILE).exists():
        files = [path / BEST_FILE]
    else:
        files = [file for file in path.iterdir() if file.suffix in GAME_SUFFIXES]
    return Attachment("", {file.name: newest(file).read_bytes() for file in files})


def copies_of(attachments: Mapping[str, Attachment]) -> dict[str, Path]:
    """A worker writes each once, so a game's file is not run again for every job."""
    copies = {}
    for text, (name, files) in attachments.items():
        folder = Path(_own_folder().name, hashlib.sha256(pickle.dumps(files)).hexdigest()[:16])
        if not folder.exists():
            folder.mkdir()
            for file_name, content in files.items():
                (folder / file_name).parent.mkdir(parents=True, exist_ok=True)
                (folder / file_name).write_bytes(content)
        copies[text] = folder / name
    return copies


@cache
def _own_folder() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="plyscope-")
