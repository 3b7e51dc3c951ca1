import io

import pytest
from PIL import Image

from clipwell import InputError
from clipwell.export.pictures import validate_image


def icon(bitmap_format):
    file = io.BytesIO()
    Image.new("RGBA", (48, 48), "red").save(file, "ICO", sizes=[(16, 16), (48, 48)], bitmap_format=bitmap_format)
    return file.getvalue()


@pytest.mark.parametrize("bitmap_format", ["png", "bmp"])
def test_an_icon_becomes_a_png_of_its_largest_size(bitmap_format):
    picture = validate_image(icon(bitmap_format))
    assert picture.media_type == "image/png"
    assert Image.open(io.BytesIO(picture.data)).size == (48, 48)


@pytest.mark.parametrize("length", [4, 6, 20, 60])
def test_an_icon_that_is_cut_short_is_damaged(length):
    with pytest.raises(InputError, match="damaged"):
        validate_image(icon("png")[:length])


def drawing(declarations, content):
    return f'<?xml version="1.0"?><!DOCTYPE svg [{declarations}]><svg width="9" height="9">{content}</svg>'.encode()


def test_a_drawing_keeps_the_styles_that_it_declares_as_entities():
    picture = validate_image(drawing('<!ENTITY st0 "fill:#E30613;">', '<path style="&st0;" d="M0 0h9v9z"/>'))
    assert b'style="fill:#E30613;"' in picture.data


def test_entities_neither_read_files_nor_multiply():
    declarations = f'<!ENTITY file SYSTEM "notes.txt"><!ENTITY a "{"a" * 10_000}"><!ENTITY b "{"&a;" * 1000}">'
    assert len(validate_image(drawing(declarations, "<text>&file;&b;</text>")).data) < 10_000
    assert len(validate_image(drawing(declarations, f"<text>{'&a;' * 1000}</text>")).data) < 10_000
