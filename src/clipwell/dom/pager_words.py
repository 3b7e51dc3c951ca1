"""What the links of a pager say and are called, in the web's main languages."""

from clipwell.lazy import regex

NEXT = r"""
    next | weiter | vor | vorwärts | nächste[rs]? | suivante?s? | suiv | siguientes? | sig | seg[üu]ent | successiv[aeio]
  | succ | avanti | prossim[ao] | pr[óo]xim[ao]s? | seguinte | volgende | następn[aey] | dalej | nästa | neste | næste
  | seuraava | další | ďalšia | ďalej | következő | următoarea | urmatoarea | înainte | sonraki | ileri | sljedeća
  | sledeća | naslednja | naprej | järgmine | nākamā | kitas | επόμεν\w+ | далее | дальше | впер[её]д | след | следующ\w+
  | наступн\w+ | далі | следващ\w+ | напред | berikutnya | selanjutnya | seterusnya | tiếp(?:\ theo)? | trang\ sau
  | التالي[ةه]? | بعدی? | הבא | अगला | अगले | आगे | পরবর্তী | (?:หน้า)?ถัดไป | (?:หน้า)?ต่อไป
  | 次(?:へ|ページ|のページへ?|の\d+件へ?)? | [下后後]一?[页頁] | 다음(?:\ ?페이지)?
"""
# A list that starts with the newest goes on with the older.
OLDER = r"""
    older | earlier | ältere | plus\ ancien(?:ne)?s | antigu[ao]s | antig[ao]s | più\ vecchi | meno\ recenti | oudere
  | starsze | starší | äldre | eldre | ældre | старые | раньше | lama | 前の投稿 | 過去の投稿 | 较早的?文章 | 較舊的?文章
"""
MORE = r"""
    more | mehr | weitere | plus | más | mais | altri | altro | meer | więcej | fler | flere | více | ещ[её] | больше | ще
  | daha\ fazla | thêm | lainnya | المزيد | بیشتر
"""
MORE_UNSPACED = r"もっと | さらに | 続き | 更多 | 더\ ?보기"
PAGE = r"""
    pages? | seite | p[áàa]gina | pag | stron[ay] | str[aá]na | stránka | stranica | sida | side | sivu | oldal | sayfa
  | halaman | trang | σελίδα | страница | сторінка | الصفحة | صفحه | העמוד | עמוד | पृष्ठ | पेज | পাতা | 第
"""
# What may stand beside one of those in the label of a next page, as in "Go to the next 20 results".
FILLER = rf"""
    \d+ | go | to | the | show | view | see | load | of | zur | zu | die | aller | à | la | ir | a | vai | alla | más | mais
  | nächsten | {PAGE}
  | results | posts | entries | articles | items | products | stories | topics | threads | news | messages | jobs | beiträge
  | einträge | ergebnisse | entradas | resultados | postagens | résultats | articoli | post | berichten | wpisy | inlägg
  | записи | сообщения | postingan | chapter | part | button | link | arrow | icon
"""
IS_NEXT = regex(rf"(?ix) (?:(?:{FILLER})\ )* (?:{NEXT}|{OLDER}) (?:\ (?:{FILLER}|{NEXT}))*")
"""The whole label of a link to the next page, without its arrows and punctuation."""

# As in "2", "[2]", "Page 2" or "21-40".
NUMBERED_LABEL = regex(rf"(?ix) \W* (?:(?:go\ to\ )?(?:{PAGE})\W*)? (\d{{1,6}}) (?:\s*[-–]\s*\d{{1,6}})? \W* [页頁]?")
MENTIONS_NEXT = regex(
    rf"(?ix) (?<!\w) (?:{NEXT}|{OLDER}|nächsten|previous\ (?:posts|entries|articles)) (?!\w) | 次の | 下一"
)
ASKS_FOR_MORE = regex(rf"(?ix) (?<!\w) (?:(?<!learn\ )(?:{MORE})|continued?|suite|continua) (?!\w) | {MORE_UNSPACED}")
IS_MORE = regex(rf"(?ix) (?:(?:{FILLER})\ )* (?:{MORE}|(?:{MORE_UNSPACED})\w{{0,3}}) (?:\ (?:{FILLER}))*")
"""The whole label of a link that asks for more of the list, as "Load more results" does and "Read more" does not."""
ARROW = regex(r"[›»>→⟩〉❯▶►▸⇒⇨➔➜➡＞≫⟶\ufe0f ]+")
# The text that an icon font draws as an arrow.
ICON_LIGATURE = regex(r"(?:keyboard_)?(?:arrow|chevron|navigate)_(?:right|forward|next)\w*")
IS_OTHER_END = regex(
    r"(?i)(?<!\w)(?:last|first|end|newer|letzte|erste|ende|derni[èe]re?|fin|[úu]ltim[ao]|laatste|ostatnia|последняя|конец)(?!\w)"
    r"|[末尾首][页頁]|最後|마지막"
)
"""In the label of a link that jumps to an end of the series, or goes back."""

OTHER_THING = regex(
    r"""(?ix) (?<!\w) (?: post | article | story | entry | thread | topic | product | item | recipe | review | video | image
    | photo | slide | project | event | lesson | episode | step | day | week | month | year | comments?
    | beitrag | artikel | thema | produkt | bild | monat | woche | sujet | billet | produit | mois | artículo | entrada
    | tema | producto | noticia | mes | articolo | prodotto | artigo | produto | bericht | wpis | artykuł
    | тема | статья | запись | новость | товар | месяц ) (?!\w) | 記事 | 一篇 | 다음\ ?글"""
)
"""In the label of a link to the next of something that is not a page."""

# The rest match the words of classes and ids, with spaces between them.
NEXT_NAME = regex(r"(?<![a-z])(?:next(?! ?js)|nxt|older|load ?more|show ?more|forward)|next\b")
ARROW_NAME = regex(r"(?:arrow|chevron|angle|caret)s?(?: double| circle)? ?right|right ?arrow|\bmore\b")
PAGER_NAME = regex(r"pagina|pager|paging|pagen|page ?(?:nav|links|num|list|bar)|\bpages\b|\bpagi\b")
CURRENT_NAME = regex(r"(?<!not )(?<![a-z])(?:current|active|selected|cur|curr|on|now|this)\b")
DISABLED_NAME = regex(r"disabled?\b|inactive|deactivated|unavailable")
OTHER_CONTROL_NAME = regex(
    r"carousel|slider|slideshow|swiper|slick|lightbox|calendar|datepicker|\b(?:date|month) (?:nav|next)"
    r"|\b(?:post|article|product|thread|topic|entry) (?:nav|next\b)|\bnext ?(?:post|article|product|thread|topic|story)\b"
)
