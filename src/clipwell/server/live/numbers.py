"""The number that a short text is."""

import re
import unicodedata

NUMBER = re.compile(r"\d+(?:(?:[.,'’^]|[ ](?=\d{3}(?!\d)))\d+)*|(?<!\w)[.,]\d+")
# Beside another number, these are not what is meant: the scale of a rating, and a name such as PM2.5.
NO_VALUE = re.compile(r"(?:\bout of|(?<=\d) ?/) ?(?:5|10|100)\b(?![.,/]\d)|\b[A-Za-z]+\d[\d.]*:")
CENTS = re.compile(r"(\d)€(\d\d)\b")
SCALES = {
    "k": 1e3,
    "K": 1e3,
    "M": 1e6,
    "million": 1e6,
    "Mio": 1e6,
    "B": 1e9,
    "bn": 1e9,
    "billion": 1e9,
    "Mrd": 1e9,
    "万": 1e4,
    "億": 1e8,
    "亿": 1e8,
}
DECIMAL_COMMA = set("bg ca cs da de el es et fi fr hr hu id it lt lv nb nl no pl pt ro ru sk sl sr sv tr uk vi".split())
LONGEST = 100


def number_in(text: str, language: str = "") -> float | None:
    """None unless it has just one. The language decides whether 1,234 and 1.234 are above a thousand."""
    text = " ".join(unicodedata.normalize("NFKC", re.sub("[²³]", "", text[: LONGEST + 1])).split()).translate(
        {0x66B: ".", 0x66C: "'", 0x2212: "-"}
    )
    text = CENTS.sub(r"\1^\2", NO_VALUE.sub(" ", text) if len(NUMBER.findall(text)) > 1 else text)
    if len(text) > LONGEST or len(found := list(NUMBER.finditer(text))) != 1:
        return None
    before, digits, after = text[: found[0].start()], found[0][0], text[found[0].end() :]
    whole, mark, fraction = re.fullmatch(r"(.*?)([.,^]?)(\d*)", digits).groups()  # type: ignore[union-attr]
    could_group = len(fraction) == 3 and re.fullmatch(r"[1-9]\d{0,2}", whole, re.UNICODE)
    groups = mark in whole or (could_group and (mark == ".") == (language[:2].lower() in DECIMAL_COMMA))
    value = float(re.sub(r"\D", "", digits) if groups else re.sub(r"\D", "", whole) + "." + fraction)
    is_negative = re.search(r"(?<!\w)[-–][^\w\s]?$", before) or (re.search(r"^\(\W?$", before) and after == ")")
    scale = re.match(r"\s?([万億亿]|[A-Za-z]+)", after)
    return value * SCALES.get(scale[1] if scale else "", 1) * (-1 if is_negative else 1)
