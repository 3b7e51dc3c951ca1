"""Recognising dates, times and version numbers in text, in the web's main languages."""

import re

from clipwell.lazy import regex

# The names and abbreviations of each month, from January on.
MONTHS = [
    r"jan(?:uary?|vier|v|uari|eiro)?|jän(?:ner)?|ene(?:ro)?|gen(?:naio)?|stycz\w+|led(?:en|na)|январ\w",
    r"feb(?:ruary?|r|ruari|rero|braio)?|f[ée]v(?:r|rier|ereiro)?|lut(?:y|ego)|února?|феврал\w",
    r"mar(?:ch|s|zo|ço|ts|ca|zec)?|mär(?:z)?|maart|břez\w+|марта?",
    r"apr(?:ile?)?|avr(?:il)?|abr(?:il)?|kwie\w+|dub(?:en|na)|апрел\w",
    r"mayo?|maio?|maggio|mei|maja?|květ\w+|ма[йя]",
    r"jun(?:e|i|io|ho)?|juin|giu(?:gno)?|czerw\w+|červ(?:en|na)|июн\w",
    r"jul(?:y|i|io|ho)?|juil(?:let)?|lug(?:lio)?|lip(?:ca|iec)|июл\w|červen(?:ec|ce)",
    r"aug(?:ust(?:us|i)?)?|août|agosto|sierp\w+|srp(?:en|na)|августа?",
    r"sep(?:t|tember|tembre|tiembre)?|set(?:tembre|embro)|wrze\w+|září|сентябр\w",
    r"o[ck]t(?:ober|obre|ubre)?|ott(?:obre)?|outubro|paźdz\w+|říj\w+|октябр\w",
    r"nov(?:ember|embre|iembre|embro)?|listopad\w?|ноябр\w",
    r"d[eé][cz](?:ember|embre|embro)?|dic(?:iembre|embre)?|grud\w+|prosin\w+|декабр\w",
]
MONTH = rf"(?:{'|'.join(MONTHS)})(?!\w)\.?"
DAY = r"(?<![\d.,])\d{1,2}(?:st|nd|rd|th|er|º|\.)?"
YEAR = r"(?:19|20)\d\d(?!\d)"

# As in "minutes", "Stunden", "hrs" or "d". This pattern and the next three need the verbose flag.
TIME_UNIT = r"""(?:
      (?:se[ckg]|min|hour|hora|heure|stund|day|tag|jour|d[ií]a|giorn|dag|week|woche|sema|settiman|month|monat|mois|mes
        |mês|maand|year|jahr|jaar|año|ann|godz|tygod|miesi|hodin|timm|veck|månad|сек|мин|час|дн|ден|недел|месяц|год)\w*
    | hrs? | std | or[ae] | uur | weken | ans? | anos? | dni | dzień | dny | lat | лет | mos? | wks? | yrs? | [smhdwy]
)(?!\w)\.?"""
COUNT = r"(?:\d+|an?|one|a\ few|few|eine[mr]?|wenigen|une?|un[ao]|uma?|quelques|unos|een|en|ett)"
# As in "about 2 hours and 5 minutes".
DURATION = rf"(?:(?:about|over|almost|less\ than|etwa|environ)\ )?(?:{COUNT}\ ?{TIME_UNIT}[,\ ]*(?:and\ )?){{1,4}}"
# Line by line: "5 minutes ago"; "vor 5 Minuten"; "5分前", but not in a deadline; "yesterday"; "posted today";
# and "just now" in Japanese and Chinese.
RELATIVE_TIME_PATTERN = rf"""(?:
      (?<!\w) {DURATION} (?:ago|fa|geleden|temu|sedan|siden|назад|atrás) (?!\w)
    | (?<!\w) (?:vor|il\ y\ a|hace|há|před) \  {DURATION}
    | (?<!提前|提早) (?<!\d) \d+ \ ?
        (?:秒|分钟|分鐘|分|時間|小时|小時|日|天|週間|周|[かヶカ个個]月|年|초|분|시간|일|주|개월|년) \ ? (?:前|전) (?!まで|に|迄|以|预|預|까지|에)
    | (?<!\w) (?:just\ now|moments?\ ago|yesterday|last\ (?:week|month|year)|gerade\ eben|gestern|à\ l.instant|ayer|ieri
        |gisteren|ontem|wczoraj|вчера|только\ что) (?!\w)
    | (?:(?<=posted\ )|(?<=updated\ )|(?<=published\ )|(?<=added\ )) today (?!\w)
    | たった今 | 刚刚
)"""
RELATIVE_TIME = regex(f"(?ix){RELATIVE_TIME_PATTERN}")
"""How long ago something happened, as in "5 minutes ago". A time to come ("ships in 3 days") is not one."""

# Line by line: "2026-05-03", "3/5/26" and "3. 5. 2026"; "3rd of May 2026"; "May 3, 2026" and "May 2026";
# "2026年5月3日"; "since 2019", but not "until 2000 €"; "5 minutes ago".
DATE = regex(
    rf"""(?ix)
      (?<![\d.,]) (?: \d{{4}}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/]\d\d?[-/]\d\d(?:\d\d)? | \d\d?\.\ ?\d\d?\.\ ?{YEAR}
        | \d\d\.\d\d\.\d\d ) (?!\d)
    | {DAY} [\ -]? (?:de\ |of\ )? {MONTH} (?:[,\ -]+(?:de\ )?{YEAR})?
    | (?<!\w) {MONTH} \  (?: {YEAR} | {DAY}(?![.,]?\d) (?:,?\ {YEAR})? )
    | (?:\d{{4}}\ ?[年년]\ ?)? \d\d?\ ?[月월]\ ?\d\d?\ ?[日일]
    | (?:\b(?:until|since|till|bis|seit|depuis|desde|hasta)|©) \ {YEAR} (?![.,]\d|\ ?[€$£])
    | {RELATIVE_TIME_PATTERN}
    """
)
# As in "14:30", "2:30:15 pm" or "9 a.m.".
CLOCK_TIME = regex(r"(?i)(?<![\d:])\d\d?:\d\d(?::\d\d)?(?!\d)(?: ?[ap]\.?m\b)?|(?<![\d.,])\d\d? ?[ap]\.?m\b")
# As in "v2.4" or "2.4.1". Groups of three digits make a large number, not a version.
VERSION = regex(r"(?i)(?<![\w.])(?:v(?:ersion )?\d+(?:\.\d+)+|(?!\d{1,3}(?:\.\d{3})+(?![.\d]))\d+(?:\.\d+){2,})")
# The two ways of writing a date in digits that can be read in only one way: "2026-05-03" and "3.5.2026".
YEAR_FIRST = regex(r"(\d{4})[-/.年년] ?(\d\d?)[-/.月월] ?(\d\d?)")
DAY_FIRST = regex(r"(\d\d?)\. ?(\d\d?)\. ?(\d{4})")
MONTH_NAMES = [regex(rf"(?ix) (?<![^\W\d]) (?:{names}) (?!\w)") for names in MONTHS]
# A longer text is more than a date or a version, even if it has one.
MAX_LABEL_LENGTH = 60


def read_date(text: str) -> tuple[int, int, int] | None:
    """Return the year, month and day of the first date in a text, with 0 for a part that it lacks.

    None if it has no date, or one such as 03/04/2026 that can be read in two ways.
    """
    match = DATE.search(text)
    if not match:
        return None
    date_text = match[0]
    if parts := YEAR_FIRST.match(date_text):
        year, month, day = map(int, parts.groups())
        return year, month, day
    if parts := DAY_FIRST.match(date_text):
        day, month, year = map(int, parts.groups())
        return year, month, day
    for month, names in enumerate(MONTH_NAMES, 1):
        if names.search(date_text):
            numbers = [int(digits) for digits in re.findall(r"\d+", date_text)]
            year = next((number for number in numbers if number > 31), 0)
            day = next((number for number in numbers if number <= 31), 0)
            return year, month, day
    return None


def is_time_name(text: str) -> bool:
    """Whether a text names an entry by its date or its version, as the headings of a changelog do."""
    return is_date(text) or (len(text) <= MAX_LABEL_LENGTH and VERSION.search(text) is not None)


def is_date(text: str) -> bool:
    """Whether a text is a date and little else, as "Posted 3 May 2026" is."""
    if len(text) > MAX_LABEL_LENGTH:
        return False
    rest, date_count = DATE.subn("", text)
    return date_count > 0 and len(CLOCK_TIME.sub("", rest).split()) <= 3
