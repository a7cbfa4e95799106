import sys

import pytest

from handfoot.data_folder import clear_of_store_python

REDIRECTED = "Packages/PythonSoftwareFoundation.Python.3.12_abc/LocalCache/Local/handfoot"


@pytest.fixture
def usual(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    return tmp_path / "AppData/Local/handfoot"


def with_events(folder, text):
    folder.mkdir(parents=True)
    (folder / "handfoot.sqlite3").write_text(text)


def test_an_ordinary_python_keeps_the_usual_folder(usual):
    assert clear_of_store_python(usual) == usual
    with_events(usual, "ours")
    with_events(usual.parent / REDIRECTED, "an old try")
    assert clear_of_store_python(usual) == usual


def test_the_stores_python_keeps_events_in_the_home_folder(usual, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", r"C:\Program Files\WindowsApps\Python.3.12")
    assert clear_of_store_python(usual) == tmp_path / "handfoot-data"
    with_events(usual, "ours")
    assert (clear_of_store_python(usual) / "handfoot.sqlite3").read_text() == "ours"


def test_events_that_the_stores_python_redirected_are_copied_once(usual):
    with_events(usual.parent / REDIRECTED, "spring")
    database = clear_of_store_python(usual) / "handfoot.sqlite3"
    assert database.read_text() == "spring"
    database.write_text("spring and summer")
    assert (clear_of_store_python(usual) / database.name).read_text() == "spring and summer"
    assert (usual.parent / REDIRECTED / database.name).read_text() == "spring"
