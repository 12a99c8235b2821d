"""Homework in the real window."""

import csv

from benchmarks.cut_off import cut_off_texts
from tests.homework import RIGHT, SOFT, WRONG
from tests.workbench.test_arena import drop
from tests.workbench.test_studying import click
from workbench.ui.places.desk import LEARN


def test_each_save_is_marked_and_a_later_launch_runs_nothing(open_window, until, save_as, tmp_path):
    (window := open_window()).show_place(LEARN)
    click(window.here.course.exercise_buttons["alphabeta"])
    page, file = window.here.exercises, save_as("mine.py")
    click(page.new_button)
    until(lambda: "not written yet" in page.message.text())
    file.write_text(WRONG["alphabeta"]["never cuts"], "utf-8")
    until(lambda: "cuts off" in page.message.text())
    assert page.comparison.isVisible() and page.comparison.failure.parting == (1, 1)
    until(lambda: not cut_off_texts(window))
    click(page.new_button)
    assert "left as it is" in page.message.text() and "def alphabeta" in file.read_text("utf-8")
    ran = tmp_path / "ran"
    file.write_text(f"{SOFT}\nopen({str(ran)!r}, 'w').close()", "utf-8")
    until(lambda: page.verdict.text() == "✓ mine.py passes")
    window.close_without_asking()

    ran.unlink()
    place = open_window().here
    click(place.course.exercise_buttons["alphabeta"])
    page = place.exercises
    assert page.files.has_passed("alphabeta") and not (page.task.is_busy or ran.exists())
    click(page.mark_button)
    until(lambda: "passes" in page.verdict.text())
    assert ran.exists()


def test_a_dropped_solution_finds_its_exercise(window, until, write):
    drop(window, write("mine.py", WRONG["q_learning"]["sarsa"]))
    page = window.here.exercises
    until(lambda: page.marks)
    assert page.isVisible() and page.name == "q_learning" and "should become" in page.message.text()
    until(lambda: not cut_off_texts(window))


def test_a_dropped_folder_is_marked_and_saved(window, until, write, save_as, tmp_path):
    write("class/ann.py", RIGHT["minimax"]["negamax"])
    write("class/bo.py", WRONG["minimax"]["max for both"])
    write("class/cy.py", "import os\nos._exit(0)")
    window.show_place(LEARN)
    window.here.show_page("exercises")
    drop(window, tmp_path / "class")
    page = window.here.exercises
    marks = page.class_marks
    until(lambda: "1 of 3 files passed" in marks.count.text())
    marks.table.setCurrentItem(marks.table.topLevelItem(1))
    assert page.verdict.text() == "✗ bo does not pass yet" and page.comparison.isVisible()
    until(lambda: not cut_off_texts(window))
    marks.table.setCurrentItem(marks.table.topLevelItem(2))
    assert page.statement.isVisible() and page.statement.toPlainText().startswith("import os")
    assert page.statement.lit == [2]
    file = save_as("marks.csv")
    click(marks.save_button)
    rows = list(csv.reader(file.read_text("utf-8-sig").splitlines()))
    assert [row[::2] for row in rows[1:]] == [["ann", "1"], ["bo", "0"], ["cy", "0"]]
    page.take_files([tmp_path / "class" / "ann.py"])
    until(lambda: page.verdict.text() == "✓ ann.py passes")
    assert not marks.table.selectedItems()
