"""Everything that the window can do, by menu."""

from typing import TYPE_CHECKING

from workbench.ui.actions import Menu
from workbench.ui.menus.activities import analysis_menu, play_menu, train_menu
from workbench.ui.menus.shell import help_menu, view_menu
from workbench.ui.menus.study import edit_menu, examples_menu, file_menu, go_menu

if TYPE_CHECKING:
    from workbench.ui.window import MainWindow


def menus(window: "MainWindow") -> list[Menu]:
    builders = (
        *(file_menu, edit_menu, go_menu, analysis_menu, play_menu, train_menu),
        *(view_menu, examples_menu, help_menu),
    )
    return [build(window) for build in builders]
