"""Bytes into text. A file that is not Unicode does not say its encoding, so the user may."""

import codecs
import math
import re
from pathlib import Path

from engines.support.errors import FileError, SettingError, quoted
from engines.support.notices import tell
from engines.support.translation import tr, translatable

TITLES = {
    "cp1252": translatable("Western European (Windows-1252)"),
    "cp1250": translatable("Central European (Windows-1250)"),
    "cp1251": translatable("Cyrillic (Windows-1251)"),
    "cp1253": translatable("Greek (Windows-1253)"),
    "cp1254": translatable("Turkish (Windows-1254)"),
    "gb18030": translatable("Simplified Chinese (GBK)"),
    "cp950": translatable("Traditional Chinese (Big5)"),
    "cp932": translatable("Japanese (Shift-JIS)"),
    "cp949": translatable("Korean (Windows-949)"),
}
_UNICODE = ["utf_8", "utf_16", "utf_32"]
_UNMARKED = ["utf_16_le", "utf_16_be"]  # Nearly any bytes are valid in these.
_GUESSED = ["gb18030", "cp950", "cp932", "cp1252"]
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")

# The encodings that the user has named, by file. The one under None is for every other file.
named: dict[Path | None, str] = {}


def name_encoding(encoding: str, file: Path | None = None) -> None:
    try:
        b"\0\0\0\0".decode(encoding, "replace")
    except (LookupError, ValueError):
        raise SettingError(
            "unknown encoding {}; the usual ones are {}", quoted(encoding), ", ".join(TITLES)
        ) from None
    named[file and file.resolve()] = codecs.lookup(encoding).name


def decode(content: bytes, source: Path | str) -> str:
    """Refuses empty and binary data. Valid UTF-8 always wins, since that is what we write."""
    file = source if isinstance(source, Path) else None
    chosen = named.get(file and file.resolve()) or named.get(None)
    unmarked = _UNMARKED if 4 * content.count(0) >= len(content) else []
    # Boards and JSON are no language, and look like noise. A comment may be anywhere in them.
    import charset_normalizer

    matches = charset_normalizer.from_bytes(
        content,
        chunk_size=200_000,
        threshold=math.inf,
        cp_isolation=_UNICODE + unmarked + ([chosen] if chosen else _GUESSED),
        preemptive_behaviour=False,
        language_threshold=math.inf,
    )
    ranked = sorted(matches, key=lambda match: match.encoding != "utf_8")
    match = next((each for each in ranked if not _CONTROL.search(str(each))), None)
    if match is None and chosen:
        raise FileError("{}: this is not text in the encoding {}", source, chosen)
    if match is None:
        raise FileError("{}: this is binary data, not text", source)
    if not str(match).strip():
        raise FileError("{}: the file is empty", source)
    if not (chosen or match.encoding.startswith("utf")):
        name = file.name if file else source
        title = tr(TITLES[match.encoding])
        tell(tr("{} is not in Unicode, and was read as {}", name, title), file or Path())
    return str(match)
