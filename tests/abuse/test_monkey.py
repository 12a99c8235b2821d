import threading

from PySide6.QtCore import Qt, QThread

from benchmarks.monkey import LASTING_THREADS, SIGHTS, Monkey


def test_random_actions_raise_nothing_and_leave_no_thread(window, qapp, tmp_path, caplog):
    """pytest-qt fails the test on an error in a slot; a worker's error would be in the log."""
    before, monkey = set(threading.enumerate()), Monkey(window, tmp_path, seed=1)
    while monkey.done.total() < 250 or len(monkey.done) < 20 or SIGHTS - monkey.seen:
        assert monkey.done.total() < 3_000, SIGHTS - monkey.seen
        monkey.act()
    monkey.close()
    window.close_without_asking()
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs, False)
    assert not caplog.records
    assert not any(thread.isRunning() for thread in window.findChildren(QThread))
    assert not [
        t for t in set(threading.enumerate()) - before if not t.name.startswith(LASTING_THREADS)
    ]
