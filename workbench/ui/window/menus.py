"""The menu bar: the commands of the parts that apply now, and those of the window as a whole."""

from collections.abc import Sequence

from engines.support.translation import tr
from workbench.widgets.actions import Commands, Entry, Menu


def menus_of(declared: Sequence[Commands], own_title: str) -> list[Menu]:
    """Each part's commands form a section. The fourth menu is the place's own, if it has any."""

    def sections(*names: str) -> list[Entry]:
        found = (each[name] for name in names for each in declared if each.get(name))
        return [entry for section in found for entry in (None, *section)][1:]

    submenus = Menu(tr("Analysis"), sections("analysis")), Menu(tr("Go"), sections("go"))
    own = sections("learn", "train", "play")
    if filled := [menu for menu in submenus if menu.entries]:
        own += [None, *filled] if own else filled
    menus = [
        Menu(tr("&File"), sections("file")),
        Menu(tr("&Edit"), sections("edit")),
        Menu(tr("&View"), sections("view")),
        Menu(own_title, own),
        Menu(tr("&Help"), sections("help")),
    ]
    return [menu for menu in menus if menu.entries]
