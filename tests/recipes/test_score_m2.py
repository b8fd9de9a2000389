import pytest

from recipes.score_m2 import score

M2 = """S It depends of the weather .
A 2 3|||R:PREP|||on|||REQUIRED|||-NONE-|||0

S I did a mistake .
A -1 -1|||noop|||-NONE-|||REQUIRED|||-NONE-|||0

S The cat sat on the chair .
A 5 6|||Wci|||sofa|||REQUIRED|||-NONE-|||0
A 2 3|||R:VERB:TENSE|||sits|||REQUIRED|||-NONE-|||0
"""


@pytest.mark.parametrize("saved", [M2, "\ufeff" + M2.replace("\n", "\r\n")], ids=["plain", "windows"])
def test_a_hit_a_false_alarm_and_a_miss_are_counted(tmp_path, saved):
    (tmp_path / "set.m2").write_bytes(saved.encode())
    figures = score(tmp_path / "set.m2", "light", "normal")
    assert [figures[name] for name in ("errors", "precision", "recall", "first fix right")] == [2, 0.5, 0.5, 1]


def test_a_file_that_is_not_m2_is_refused_with_its_line(tmp_path):
    (tmp_path / "set.m2").write_text("S Fine .\nHello\n", encoding="utf-8")
    with pytest.raises(ValueError, match="line 2"):
        score(tmp_path / "set.m2", "light", "normal")
