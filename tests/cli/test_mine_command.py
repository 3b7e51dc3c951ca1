import gzip
import json

import pytest

BASKETS = "tea café soup\ncafé soup\ntea café\ncafé soup\ntea jam\ncafé soup jam\n"


def best(run, data, options=""):
    return json.loads(run(f"mine - --min-support 0.2 --format json {options}", stdin=data).stdout)


@pytest.mark.parametrize(
    "data",
    [
        *(BASKETS.replace(" ", separator).encode() for separator in [" ", "  ", "\t", ",", ";", ", "]),
        *(BASKETS.encode(encoding) for encoding in ["utf-8-sig", "utf-16", "cp1252"]),
        gzip.compress(BASKETS.encode(), mtime=0),  # the bytes are the test's id, which all workers must agree on
        BASKETS.replace("é", "e\u0301", 1).replace("soup", "SOUP", 1).replace(" ", "\u00a0", 1).encode(),
        BASKETS.replace("\n", "\r\n\r\n").encode(),
        ("sep=;\n# baskets\n;;;\n" + BASKETS.replace(" ", ";").replace("\n", ";;\n")).encode(),
        BASKETS.replace(" ", ",").replace("soup", '"soup"').encode(),
        BASKETS.replace(" ", ",", 1).encode(),
    ],
)
def test_every_spelling_of_a_file_gives_the_same_pattern(run, data):
    expected = {"items": ["café", "soup"], "support": 4 / 6, "occupancy": 0.8, "quality": 34 / 15, "exact": True}
    assert best(run, data) == expected


def test_items_with_spaces_and_commas(run):
    assert best(run, 'whole milk,"salt, fine"\n' * 3 + "whole milk\n")["items"] == ["salt, fine", "whole milk"]


@pytest.mark.parametrize("odd", ['"jam\nand, toast"', "jam\ttoast", "jam;toast"])
def test_a_line_break_or_another_delimiter_in_a_cell_is_part_of_it(run, odd):
    assert best(run, "whole milk,tea\n" * 3 + f"whole milk,tea,{odd}\n")["occupancy"] == 8 / 9


def test_letter_case_can_count(run):
    assert best(run, "a A\na A\n", "--match-case")["items"] == ["A", "a"]


def test_a_title_is_pointed_out_and_can_be_skipped(run):
    assert "--skip 1" in run("mine -", stdin="Weekly baskets\n" + BASKETS).stderr
    assert best(run, "Weekly baskets\n" + BASKETS, "--skip 1") == best(run, BASKETS)


def test_top_k_within_as_a_table(run):
    lines = run("mine - -k 2 --within tea,café", stdin=BASKETS).stdout.splitlines()
    assert lines == [
        "quality\tsupport\toccupancy\titems",
        "1.9333\t0.3333\t0.8000\tcafé, tea",
        "1.6667\t0.8333\t0.4167\tcafé",
    ]


def test_no_pattern_is_not_a_failure(run):
    assert "No pattern qualifies" in run("mine - --min-support 1", stdin=BASKETS).stderr


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"\n", "no transactions"), (gzip.compress(b"a b", mtime=0)[:-4], "damaged"), (b"PK\3\4\0\0", "not a text file")],
)
def test_bad_files(run, data, cause):
    assert cause in run("mine -", code=1, stdin=data).stderr
