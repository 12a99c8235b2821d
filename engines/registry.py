"""Named, described, configurable things (games, agents, learners) and the lists of them."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from engines.errors import SettingError
from engines.settings import Settings, unknown_name


class Declared:
    """What selectors, forms and help need to know about a class before it is used."""

    name: ClassVar[str]
    title: ClassVar[str]
    description: ClassVar[str]
    settings_type: ClassVar[type[Settings]] = Settings

    @classmethod
    def read_settings(cls, values: Mapping[str, Any]) -> Any:
        try:
            return cls.settings_type.from_values(values)
        except SettingError as error:
            raise SettingError(f"{cls.name}: {error}") from None


DeclaredT = TypeVar("DeclaredT", bound=Declared)


class Registry(Generic[DeclaredT]):
    def __init__(self, kind: str, *entries: type[DeclaredT]) -> None:
        self._kind = kind
        self._entries: dict[str, type[DeclaredT]] = {}
        for entry in entries:
            self.register(entry)

    def register(self, entry: type[DeclaredT]) -> None:
        if entry.name in self._entries:
            raise SettingError(f"there is already a {self._kind} named {entry.name}")
        self._entries[entry.name] = entry

    def __getitem__(self, name: str) -> type[DeclaredT]:
        if name not in self:
            raise SettingError(unknown_name(self._kind, name, self._entries))
        return self._entries[name.lower()]

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._entries

    def __iter__(self) -> Iterator[type[DeclaredT]]:
        return iter(self._entries.values())
