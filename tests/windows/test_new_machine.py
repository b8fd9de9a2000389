"""What a new Windows machine lacks."""

import sys
from importlib.metadata import files

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="about Windows")


def test_both_engines_run_on_the_cpp_runtime_that_is_installed_with_wordfit(light, full):
    import ctypes

    assert [finding.word for finding in light.check("He gave a small speech.")] == ["small"]
    assert [finding.word for finding in full.check("I came form Italy last year.")] == ["form"]
    loaded = ctypes.create_unicode_buffer(1000)
    ctypes.windll.kernel32.GetModuleFileNameW(ctypes.c_void_p(ctypes.CDLL("msvcp140.dll")._handle), loaded, len(loaded))
    assert any(file.locate().samefile(loaded.value) for file in files("msvc-runtime") if file.name == "msvcp140.dll")
