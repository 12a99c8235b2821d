"""Libraries that are installed only on request."""

import importlib
import sys
from types import ModuleType

from engines.support.errors import PlyscopeError


class MissingExtraError(PlyscopeError, ImportError):
    pass


def require(module: str, extra: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError:
        raise MissingExtraError(
            "this needs {}, which is not installed. In the folder of Plyscope, run: "
            '{} -m pip install ".[{}]"',
            module,
            sys.executable,
            extra,
        ) from None
