from fontTools.ttLib import TTFont

from course_utils.paths import FONT


def test_the_font_has_common_chinese_and_the_signs_of_mathematics():
    font = TTFont(FONT)
    characters = set(map(chr, font.getBestCmap()))
    assert font["name"].getBestFamilyName() == "Course Sans SC"
    assert sum("\u4e00" <= character <= "\u9fff" for character in characters) == 6763  # GB2312
    assert set("−×÷√≈≤≥€²₀₁ŷαθΣ∂→，。（）“”") <= characters
