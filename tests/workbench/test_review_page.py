"""A review as an HTML page, in a real browser, and pictures that carry grades."""

import json
import re
import shutil
import subprocess
from html import unescape

import pytest
from PIL import Image

from tests.workbench.test_library import FORMATS, YELLOW_WINS, study_of
from tests.workbench.test_studying import click
from tests.workbench.test_window import paste
from workbench.study.file import write_study
from workbench.ui.analyse.export_dialog import ExportDialog
from workbench.ui.analyse.export_subject import Kind

NAME, NOTE = '<img src=x onerror="alert(1)">&amp; $title', "</p><script>alert(2)</script>\n名前"
# The page forbids other scripts, so one around it does the clicking. The frame has a phone's size.
DRIVER = """<iframe src="review.html" width=360 height=740 {sandbox}></iframe><pre></pre><script>
onload = () => {{
  const page = frames[0].document, seen = [];
  const shown = () => [...page.querySelectorAll("section")].filter(each => each.offsetHeight);
  const note = () => seen.push(shown().map(each => each.querySelector("div").innerText).join("|"));
  const press = text => [...shown()[0].querySelectorAll("label")].find(l => l.innerText == text);
  note();
  for (const text of ["›", "Next mistake", "Next mistake", "‹"]) press(text).click(), note();
  page.querySelector(".moves label:last-child").click(), note();
  page.querySelector(".graph label:nth-child(5)").click(), note();
  frames[0].dispatchEvent(new KeyboardEvent("keydown", {{key: "ArrowRight"}})), note();
  document.querySelector("pre").textContent = JSON.stringify({{
    seen, title: page.querySelector("h1").innerText,
    overhang: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    images: [...page.images].map(image => image.naturalWidth),
    scripts: page.scripts.length,
    fetched: frames[0].performance.getEntriesByType("resource").length,
  }});
}};
</script>"""


@pytest.mark.parametrize("runs_scripts", [True, False])
def test_the_page_works_in_a_browser_on_a_phone_and_text_stays_text(
    cli, qapp, tmp_path, runs_scripts
):
    if not (browser := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium")
    study = study_of(YELLOW_WINS, players={1: NAME, -1: "Bo"})
    study.root.main_line()[3].comment = NOTE
    write_study(path := tmp_path / "a.plyscope", study)
    assert cli("export", "connect4", path, "--out", tmp_path / "review.html").status == 0
    sandbox = "" if runs_scripts else 'sandbox="allow-same-origin"'
    (driver := tmp_path / "driver.html").write_text(
        "<meta charset=utf-8>" + DRIVER.format(sandbox=sandbox), "utf-8"
    )
    options = "--headless", "--no-sandbox", "--allow-file-access-from-files", "--dump-dom"
    quiet = "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={tmp_path / 'browser'}"
    dom = subprocess.run(
        [browser, *options, *quiet, driver.as_uri()], capture_output=True, timeout=120
    )
    found = json.loads(unescape(re.search("<pre>(.*?)</pre>", dom.stdout.decode(), re.S)[1]))
    places = [text.split("\n")[0] for text in found["seen"]]
    moves = [f"Move {number}" for number in (1, 2, 3, 11, 10)]
    assert places == [*moves, "The end", "Move 5", "Move 6" if runs_scripts else "Move 5"]
    assert "Red played column 3, a blunder." in found["seen"][2] and NOTE in found["seen"][2]
    assert found["title"] == f"{NAME} against Bo" and found["images"] == [720] * 15
    assert (found["overhang"], found["scripts"], found["fetched"]) == (0, 1, 0)


@pytest.mark.parametrize("name", ["backgammon", "blocks", "burst", "debate", "orbs", "pig"])
def test_every_kind_of_game_makes_a_page(cli, qapp, tmp_path, name):
    out = tmp_path / "a.html"
    result = cli("export", name, FORMATS / f"study-1-{name}.plyscope", "--out", out)
    assert result.status == 0, result.err
    page = out.read_text("utf-8")
    assert page.count("<section>") == page.count("data:image/webp") > 1 and "http:" not in page


def test_a_page_replaces_only_a_page_and_needs_moves(cli, qapp, write):
    write("mine.html", "<p>my own page")
    assert "left as it is" in cli("export", "connect4", "4455", "--out", "mine.html").err
    assert "no moves" in cli("export", "connect4", "--out", "a.html").err
    assert [cli("export", "tictactoe", "1,1 1,2", "--out", "a.html").status for _ in "12"] == [0, 0]


def test_pictures_and_animations_carry_the_grades(cli, qapp, tmp_path):
    sizes = {}
    for name in ("a.png", "a.gif"):
        for options in ((), ("--grades",)):
            cli("export", "connect4", YELLOW_WINS[:-1], "--out", tmp_path / name, *options)
            with Image.open(tmp_path / name) as picture:
                sizes[name, bool(options)] = picture.height, getattr(picture, "n_frames", 1)
    assert sizes["a.png", True][0] > sizes["a.png", False][0]
    assert sizes["a.gif", True][1] == sizes["a.gif", False][1] + 5  # a pause at each flawed move
    cli("export", "connect4", YELLOW_WINS[:-1], "--out", tmp_path / "a.svg", "--grades")
    assert "Red played column 1, a mistake." in (tmp_path / "a.svg").read_text("utf-8")


def test_an_animation_of_the_best_line_has_no_grades_to_show(window):
    window.desk.transfer.load_text("......./" * 5 + "...X...")
    dialog = ExportDialog(
        window, window.desk.exports._subject().along([3, 3]), Kind.ANIMATION, None
    )
    dialog.grades_box.setChecked(True)
    assert not any(shot.scene.caption for shot in dialog.subject.animation(1).script())
    dialog.reject()


def test_the_window_offers_the_page_once_the_game_is_reviewed(window, save_as, until):
    paste(window, YELLOW_WINS)
    window.desk.exports.review()
    dialog = window.findChild(ExportDialog)
    assert "Review the game first" in dialog.status.text() and not dialog.export_button.isEnabled()
    dialog.reject()
    window.here.review.toggle()
    until(lambda: not window.here.review.task.is_busy and not window.findChild(ExportDialog))
    path = save_as("sent.html")
    click(window.here.toolbar.export_button)
    dialog = window.findChild(ExportDialog)
    click(dialog.kind_buttons[Kind.PICTURE])
    plain = dialog.preview.image.height()
    dialog.grades_box.setChecked(True)
    assert dialog.preview.image.height() > plain
    click(dialog.kind_buttons[Kind.REVIEW])
    click(dialog.export_button)
    until(lambda: "Exported sent.html" in window.panel.message.text())
    assert path.read_text("utf-8").count("<section>") == 15
