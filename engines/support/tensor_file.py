"""Named arrays with a versioned header, as safetensors. Models and checkpoints both use it."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from engines.support.errors import FileError
from engines.support.files import check_size, check_version, newest, write_atomically
from engines.support.translation import tr

Tensors: TypeAlias = dict[str, NDArray[Any]]
_CHECKSUM = "crc32"


def _checksum(metadata: Mapping[str, str], tensors: Tensors) -> str:
    layout = {name: (tensor.dtype.name, tensor.shape) for name, tensor in tensors.items()}
    checksum = zlib.crc32(json.dumps([metadata, layout], sort_keys=True).encode())
    for name in sorted(tensors):
        checksum = zlib.crc32(tensors[name].reshape(-1).view(np.uint8).data, checksum)
    return f"{checksum:08x}"


@dataclass(frozen=True)
class TensorFormat:
    kind: str
    version: int
    text_fields: tuple[str, ...]
    json_fields: tuple[str, ...]  # each holds one JSON object
    max_bytes: int
    has_checksum: bool = False  # for content that is too varied to check piece by piece

    def write(self, path: Path, header: Mapping[str, Any], tensors: Tensors) -> None:
        metadata = {"format": f"plyscope-{self.kind}", "format_version": str(self.version)}
        metadata |= {name: header[name] for name in self.text_fields}
        metadata |= {name: json.dumps(header[name]) for name in self.json_fields}
        packed = {name: np.asarray(array, order="C") for name, array in tensors.items()}
        if self.has_checksum:
            metadata[_CHECKSUM] = _checksum(metadata, packed)
        write_atomically(path, safetensors.numpy.save(packed, metadata))

    def read(self, path: Path, header_only: bool = False) -> tuple[dict[str, Any], Tensors]:
        if not (path := newest(path)).is_file():
            raise FileError("{}: there is no such {} file", path, self.kind)
        check_size(path, path.stat().st_size, self.max_bytes)
        try:
            with safe_open(path, framework="np") as file:
                header = self._header(path, metadata := file.metadata() or {})
                names = [] if header_only else file.keys()
                tensors = {name: file.get_tensor(name) for name in names}
            is_checked = self.has_checksum and not header_only
            if is_checked and metadata.pop(_CHECKSUM) != _checksum(metadata, tensors):
                raise ValueError(tr("its checksum is wrong"))
            return header, tensors
        except (SafetensorError, OSError, KeyError, ValueError, TypeError, RecursionError) as error:
            raise FileError(
                "{}: the file is truncated, damaged or not a {} ({})", path, self.kind, error
            ) from None

    def _header(self, path: Path, metadata: Mapping[str, str]) -> dict[str, Any]:
        if metadata.get("format") != f"plyscope-{self.kind}":
            raise FileError("{}: this is not a Plyscope {}", path, self.kind)
        check_version(path, self.kind, metadata.get("format_version"), self.version)
        header: dict[str, Any] = {name: metadata[name] for name in self.text_fields}
        header["version"] = int(metadata["format_version"])
        return header | {name: dict(json.loads(metadata[name])) for name in self.json_fields}


def checked(tensors: Tensors, name: str, shape: tuple[int, ...]) -> NDArray[np.float32]:
    """A tensor as 32-bit floats. Kernels do not check bounds, so its shape must be exact."""
    tensor = tensors[name]
    if tensor.shape != shape:
        raise ValueError(tr("{} has the shape {}, not {}", name, tensor.shape, shape))
    with np.errstate(over="ignore"):
        floats = np.asarray(tensor, np.float32, order="C")
    if not np.isfinite(floats).all():
        raise ValueError(tr("{} holds numbers that are not finite", name))
    return floats


def prefixed(prefix: str, tensors: Mapping[str, NDArray[Any]]) -> Tensors:
    return {f"{prefix}/{name}": tensor for name, tensor in tensors.items()}


def under(prefix: str, tensors: Tensors) -> Tensors:
    start = f"{prefix}/"
    return {name.removeprefix(start): t for name, t in tensors.items() if name.startswith(start)}
