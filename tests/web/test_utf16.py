from hypothesis import given
from hypothesis import strategies as st

from wordfit.web.utf16 import Utf16


@given(st.text("aé😀"))
def test_offsets_agree_with_the_codec_both_ways(text):
    offsets = Utf16(text)
    for offset in range(len(text) + 1):
        units = len(text[:offset].encode("utf-16-le")) // 2
        assert offsets.to_units(offset) == units and offsets.to_code_points(units) == offset
    assert offsets.to_code_points(-1) == 0 and offsets.to_code_points(2 * len(text) + 1) == len(text)
