import pytest

from wordfit.service.settings import Settings, settings_for
from wordfit.service.user_files import MAX_BYTES, config_folder


def test_no_settings_at_all(tmp_path):
    assert settings_for(tmp_path / "essay.txt") == settings_for(None) == (Settings(), [])


def test_later_sources_win_setting_by_setting(tmp_path):
    (config_folder() / "wordfit.toml").write_text('sensitivity = "low"\nseverity = "hint"\nengine = "light"')
    (tmp_path / "wordfit.toml").write_text("hints = true")  # hidden by the nearer file
    (tmp_path / "class").mkdir()
    (tmp_path / "class/wordfit.toml").write_text('sensitivity = "high"\nseverity = "error"')
    overrides = {"severity": "warning", "sensitivity": None, "trace": "off"}
    expected = Settings(sensitivity="high", severity="warning", engine="light")
    assert settings_for(tmp_path / "class/week 1/essay.txt", overrides) == (expected, [])
    assert settings_for(tmp_path / "class", {"engine": "auto"})[0] == Settings(sensitivity="high", severity="error")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('sensitivity = "max"', '"sensitivity" cannot be "max". Use "low", "normal" or "high".'),
        ('exclude = "*.log"', '"exclude" cannot be "*.log"'),
        ("exclude = [1]", '"exclude" cannot be [1]'),
        ("exclude = ['drafts\\']", '"exclude" cannot be'),
        ("exclude = ['[z-a]']", '"exclude" cannot be'),
        ("engine = 2020-01-01", '"engine" cannot be "2020-01-01"'),
        ('engine = "\\u001b[2J"', '"engine" cannot be "\\u001b[2J"'),
        ('kinds_off = ["article"]', '"kinds_off" cannot be ["article"]. Use a list of some of ["word", '),
        ('pipeline = "models"', 'no setting "pipeline"'),
    ],
)
def test_a_bad_value_is_named_and_costs_only_itself(tmp_path, line, named):
    (tmp_path / "wordfit.toml").write_text(f'{line}\nseverity = "error"')
    settings, [problem] = settings_for(tmp_path / "essay.txt")
    assert settings == Settings(severity="error")
    assert named in problem and str(tmp_path / "wordfit.toml") in problem


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("engine = “light”".encode(), "line 1"),
        (b"hints = False", "line 1"),
        (b"a = " + b"[" * 5000, "not valid TOML"),
    ],
    ids=["curly quotes", "capital", "deep"],
)
def test_an_unusable_file_is_reported(tmp_path, content, cause):
    (tmp_path / "wordfit.toml").write_bytes(content)
    settings, [problem] = settings_for(tmp_path)
    assert settings == Settings() and cause in problem


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'hints = "yes"', '"hints" cannot be "yes"'),
        (b"hints = True", "line 1"),
        ("hints = true\nengine = “light”".encode(), "line 2"),
        ("hints = true # élèves".encode("cp1252"), "UTF-8"),
        (b"#" * (MAX_BYTES + 1), "larger than"),
    ],
    ids=["bad value", "capital", "another line", "ANSI", "huge"],
)
def test_a_fault_in_a_file_gives_no_answer_away(tmp_path, content, cause):
    (tmp_path / "wordfit.toml").write_bytes(content)
    settings, [problem] = settings_for(tmp_path)
    assert settings == Settings(hints=True) and cause in problem and "hints are on" in problem
    assert not settings_for(tmp_path, {"hints": False})[0].hints


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_from_notepad(tmp_path, encoding):
    (tmp_path / "wordfit.toml").write_bytes('\ufeffhints = true\r\nengine = "light"\r\n'.encode(encoding))
    assert settings_for(tmp_path) == (Settings(hints=True, engine="light"), [])


@pytest.mark.parametrize(
    ("name", "excluded"),
    [("a/b.log", True), ("keep.log", False), ("a/drafts/b.md", True), ("top.md", True), ("a/top.md", False)],
)
def test_exclude_patterns_start_from_their_source(tmp_path, name, excluded):
    patterns = ["*.log", "!keep.log", "drafts/", "/top.md"]
    assert settings_for(None, {"exclude": patterns}, tmp_path)[0].excludes(tmp_path / name) == excluded
    (tmp_path / "wordfit.toml").write_text(f"exclude = {patterns}")
    assert settings_for(tmp_path / name)[0].excludes(tmp_path / name) == excluded


def test_the_users_patterns_hold_everywhere(tmp_path):
    (config_folder() / "wordfit.toml").write_text('exclude = ["diary/"]')
    settings, _ = settings_for(None)
    assert settings.excludes(tmp_path / "diary/monday.txt") and not settings.excludes(tmp_path / "essay.txt")
