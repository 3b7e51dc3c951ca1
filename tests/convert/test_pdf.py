import zlib

import pytest
from support.documents import draw, draw_lines, pdf

from clipwell import Extractor, InputError, Tracker
from clipwell.convert import isolation, read_page
from clipwell.convert import pdf as pdf_module

PRICES = [("Loaf", "Weight", "Price"), ("Rye", "800 g", "3.20"), ("Spelt", "600 g", "4.10"), ("White", "400 g", "1.90")]
POND = [
    "The old mill pond had silted up so badly that the wheel stood still for most of the summer, and the",
    "Trust decided to dig it out before the frosts came.",
]
LEFT = [f"the left column runs on through line {word} and" for word in ("one", "two", "three", "four")]
RIGHT = [line.replace("left", "right") for line in LEFT]
COLUMNS = draw_lines(*LEFT) + draw_lines(*RIGHT, x=310)
# An owner's and a user's password that nothing matches.
ENCRYPTION = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<00><00>]"
PICTURE = "BI /W 1 /H 1 /BPC 8 /CS /G ID x\nEI\n"


def lines_page(*lines):
    return read_page(pdf(draw_lines(*lines)))


def texts_of(page, selector):
    return [part.text() for part in page.select(selector).parts()]


def follow(old, words, new):
    match = Tracker(lines_page(*old).select(f"text={words}")).find(lines_page(*new))
    return match.selection.text() if match.status == "found" else match.status


def test_wrapped_lines_are_one_paragraph():
    assert texts_of(lines_page(*POND, "Bring boots."), "p") == [" ".join(POND), "Bring boots."]


def test_short_lines_stay_apart():
    lines = ["Monday: open from nine until noon", "Tuesday: open from nine until six"]
    assert texts_of(lines_page(*lines), "p") == lines


def test_larger_text_is_a_heading():
    assert texts_of(read_page(pdf(draw("Notice", y=750, size=18) + draw_lines(*POND))), "h2") == ["Notice"]


def test_signs_stay_text():
    assert lines_page("#include <stdio.h> & <b>").select("main").text() == "#include <stdio.h> & <b>"


def test_pages_come_in_order():
    assert texts_of(read_page(pdf(draw("One"), draw("Two"))), "p") == ["One", "Two"]


def test_aligned_lines_are_a_table():
    assert lines_page(*PRICES).select("table").rows() == list(map(list, PRICES))


def test_an_empty_cell_keeps_its_column():
    assert lines_page(*PRICES, ("Roll", "", "0.90")).select("table").rows()[-1] == ["Roll", "", "0.90"]


def test_a_table_gives_rows_under_its_headers():
    assert [row["Price"].value for row in Extractor().extract(lines_page(*PRICES))] == [3.2, 4.1, 1.9]


def test_two_columns_are_read_one_after_the_other():
    assert texts_of(read_page(pdf(COLUMNS)), "p") == [" ".join(LEFT), " ".join(RIGHT)]


def test_a_table_above_two_columns_stays_whole():
    page = read_page(pdf(draw_lines(*PRICES, y=780) + COLUMNS))
    assert page.select("table").rows() == list(map(list, PRICES))


def test_a_paragraph_above_two_columns_stays_whole():
    assert texts_of(read_page(pdf(draw_lines(*POND, y=750) + COLUMNS)), "p")[0] == " ".join(POND)


def test_a_watermark_splits_no_line():
    watermark = "BT /F1 40 Tf 0.7 0.7 -0.7 0.7 150 660 Tm (DRAFT) Tj ET"
    assert texts_of(read_page(pdf(draw_lines(*POND) + watermark)), "p") == [" ".join(POND), "DRAFT"]


def test_its_language_decides_how_numbers_are_read():
    assert read_page(pdf(draw("Besucher: 1.299"), catalog="/Lang(de-DE)")).select("p").number() == 1299


def test_a_scanned_page_among_others_is_pointed_out():
    assert texts_of(read_page(pdf(draw("One"), PICTURE)), "p") == ["One", "[Page 2 is a picture, with no text.]"]


def test_a_cell_is_followed_when_rows_are_inserted_above():
    new = ["New prices from May", PRICES[0], ("Oat", "500 g", "4.10"), PRICES[1], ("Spelt", "600 g", "4.40"), PRICES[3]]
    assert follow(PRICES, "4.10", new) == "4.40"


def test_a_line_is_followed_when_lines_are_inserted_above():
    assert follow(["Rye 3.20", "Spelt 4.10"], "Spelt", ["Rye 3.20", "Oat 4.10", "Spelt 4.40"]) == "Spelt 4.40"


def test_an_edited_paragraph_is_followed_when_another_is_inserted_above():
    edited = [POND[0], POND[1].replace("frosts", "floods")]
    new = ["Notice", "The shop is closed on Monday.", *edited, "Bring boots."]
    assert follow(["Notice", *POND, "Bring boots."], "mill pond", new) == " ".join(edited)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        pytest.param(pdf(draw("Secret"), trailer=ENCRYPTION), "is encrypted", id="encrypted"),
        pytest.param(pdf(PICTURE), "has no text; it may be a scan", id="scanned"),
        pytest.param(pdf(draw("One"))[:-200], "is damaged: it stops before its end", id="cut short"),
        pytest.param(b"%PDF-1.4\nnonsense\n%%EOF", "is damaged", id="nonsense"),
        pytest.param(pdf(draw("One"), b"not compressed " * 9), "is damaged", id="one damaged page"),
        pytest.param(pdf(*[draw("One")] * 301), "has more than the limit of 300 pages", id="long"),
    ],
)
def test_refusals(data, message):
    with pytest.raises(InputError, match=f"^this PDF {message}"):
        read_page(data)


def test_a_pdf_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(isolation, "MAX_SECONDS", 0.5)
    with pytest.raises(InputError, match="takes longer to read than the limit"):
        read_page(pdf(zlib.compress(b"q Q " * 5_000_000)))


def test_without_pdfminer_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setattr(pdf_module, "find_spec", lambda _: None)
    with pytest.raises(InputError, match=r"pip install 'clipwell\[pdf\]'"):
        read_page(pdf(draw("One")))
