"""The short notices that a page shows in place of a value, in the web's main languages."""

from clipwell.dom.stock_words import AVAILABLE, BUY, RESTOCK_ALERT, SOLD_OUT
from clipwell.lazy import regex

# Anything longer is content, whatever words it has.
MAX_NOTICE = 100

# As in "No open positions", "Nothing planned", "Your list is empty" or "We don't have any events".
NO_RECORDS = regex(
    r"""(?ix) (?<!\w) (?: no\ (?:\w+\ ){0,3}(?:\w{3,}s|data|information)\b | nothing\ (?:to|here|found|yet|is|was|planned|scheduled) | none\W*$
    | is\ (?:currently\ )?empty | (?:not|\w+n.t)\ (?:have\ |find\ )?any | 0\ (?:results|items) | keine | aucune? | pas\ d[e'’] | no\ hay | ningún
    | ninguna | sin\ resultados | nessuna? | nenhuma? | geen | brak | žádné | inga | ingen | нет | ничего ) (?!\w)
    | ありません | 暂无 | 没有 | 없습니다"""
)

# Each kind of placeholder, and a pattern for its whole text.
PLACEHOLDERS = {
    # As in "Loading prices...", a template's "{{ price }}", a script's "NaN €", or "$ --".
    "has not loaded": regex(
        r"""(?ix) \W* (?: (?:loading|fetching|calculating|retrieving|chargement|cargando|caricamento|carregando|ładowanie|загрузка)
            (?: (?:\ \w+){1,3}\ ?(?:\.\.+|…) | \ (?:the\ )?(?:prices?|data|content|results|en\ cours) )? (?:\W+please\ wait)?
          | (?:checking|updating)(?:\ \w+){0,3}\ ?(?:\.\.+|…) | please\ wait | one\ moment(?:,?\ please)? | (?:\w+\ )?wird\ geladen
          | lädt | laden\ ?(?:\.\.+|…) | bitte\ warten | 読み込み中 | 加载中 | 로딩\ ?중 ) \W*
        | .{0,12} (?: \{\{.*\}\} | \$\{.*\} | \[object\ Object\] ) .{0,12}
        | \W* (?:[A-Z]{3}\ ?)? (?-i:NaN|undefined|null) (?:\ ?[A-Z]{3})? \W*
        | [$€£¥]\ ?[-–—.,x]* | [-–—.,]{2,}\ ?[$€£¥] | %\w+% | \.\.\. | …"""
    ),
    # As in "Log in to see prices".
    "is shown only after signing in": regex(
        r"""(?ix) \W* (?: (?:please\ |you\ must\ )?(?:sign|log)[\ -]?in (?:\ or\ \w+(?:\ \w+){0,2})? \ (?:to\ (?:see|view|show|reveal|get)|for\ pric)
          | .*\bprices?\b.*\ (?:after|when|once)\ .*(?:sign|log)\w*[\ -]?in | (?:bitte\ )?(?:anmelden|einloggen|melden\ sie\ sich\ an),?\ um
          | preise?\ (?:erst\ |nur\ )?nach\ (?:anmeldung|login) | connectez-vous\ pour | inici[ae]\ sesión\ para | accedi\ per ) .*"""
    ),
    # As in "The price could not be loaded" or "Something went wrong".
    "failed to load": regex(
        r"""(?ix) .{0,40} (?: (?:could\ not|couldn.t|cannot|can.t|unable\ to|failed\ to)\ (?:be\ )?(?:load|fetch|retriev)
          | error\ (?:while\ )?(?:loading|fetching|retrieving) | (?:something\ went\ wrong|an\ (?:unexpected\ )?error\ (?:has\ )?occurred)(?!\ \w)
          | nicht\ geladen\ werden | ein\ fehler\ ist\ aufgetreten | impossible\ de\ charger | erreur\ de\ chargement
          | une\ erreur\ (?:est\ survenue|s.est\ produite) | no\ se\ (?:pudo|ha\ podido)\ cargar | error\ al\ cargar ) .*"""
    ),
}


def find_placeholder(text: str) -> str | None:
    """If the text only stands in for content, say what became of that, as in "has not loaded"."""
    if len(text) > MAX_NOTICE:
        return None
    line = " ".join(text.split())
    return next((kind for kind, pattern in PLACEHOLDERS.items() if pattern.fullmatch(line)), None)


def is_in_stock(text: str) -> bool | None:
    """Return what a short notice says of availability, or None if it is about something else."""
    if len(text) > MAX_NOTICE:
        return None
    line = " ".join(text.split())
    if SOLD_OUT.search(line) or RESTOCK_ALERT.search(line):
        return False
    return True if AVAILABLE.search(line) or BUY.search(line) else None


def says_no_records(text: str) -> bool:
    """Whether the text is a notice such as "No openings right now"."""
    return len(text) <= 2 * MAX_NOTICE and bool(NO_RECORDS.search(text))
