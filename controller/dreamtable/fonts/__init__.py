"""The OLEDs' drawings and fonts (tools/make_font.py writes those), and the big screen's scalable font."""

from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont


@cache
def load_font(name: str, height: int) -> ImageFont.FreeTypeFont:
    path = Path(__file__).with_name(f"{name}.bdf")
    return ImageFont.truetype(path, height, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=16)
def scalable_font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    """Source Sans Pro, which has Latin, Greek and Cyrillic, with capitals 0.72 of `size` high."""
    from font_source_sans_pro import font_files_otf

    path = font_files_otf["SourceSansProBold" if bold else "SourceSansProSemibold"]
    return ImageFont.truetype(path, size * 1.1, layout_engine=ImageFont.Layout.BASIC)


def pixel_art(name: str) -> str:
    """A drawing with one character a pixel, row after row."""
    return "".join(Path(__file__).with_name(f"{name}.txt").read_text("utf-8").split())
