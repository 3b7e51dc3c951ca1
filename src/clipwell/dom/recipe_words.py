"""The words with which recipes label their parts and give their times, in the commonest languages."""

import re

from clipwell.lazy import regex

INGREDIENTS_HEADING = regex(
    r"(?i)\b(?:ingr[eé]di[eë]n\w+|zutaten|składniki|hozzávalók|sastojci|suroviny|ainekset|malzemeler|bahan|υλικά"
    r"|ингредиенты|інгредієнти|what you(?:['’]ll| will)? need|you(?:['’]ll| will) need)\b|材料|食材|用料|재료"
)
STEPS_HEADING = regex(
    r"(?i)\b(?:instructions?|directions?|method|steps|preparations?|préparation|how to make|zubereitung|anleitung"
    r"|bereiding\w*|preparaci[oó]n|elaboración|instrucciones|preparazione|procedimento|modo de preparo|preparação"
    r"|fremgangsmåte|fremgangsmåde|gör så här|slik gjør du|przygotowanie|elkészítés\w*|priprema|postup|εκτέλεση"
    r"|приготовлени\w+|yapılışı)\b|作り方|做法|步骤"
)
NOTES_HEADING = regex(
    r"(?i)\b(?:(?:foot)?notes?|tips?|hints?|variations?|substitutions?|storage|make.ahead|tipps?|hinweise?|anmerkung(?:en)?"
    r"|notizen|astuces?|conseils?|remarques?|notas?|consejos?|trucos?|consigli\w?|dicas?|opmerking(?:en)?|notities"
    r"|wskazówk[ai]|porad[ay]|uwagi|tipy?|vinkki|savjeti?|püf noktası|συμβουλ\w+|совет\w?|примечани\w)\b"
    r"|コツ|ポイント|小贴士|小貼士|팁"
)
_SERVINGS_LABEL = (
    r"(?:(?<![^\W\d])(?:serves|servings?|yields?|makes|feeds|people|pers|persone?[ns]?|person(?:as|er|nes)|pessoas"
    r"|port|portion\w*|porties?|porsjon\w*|porci[oó]n\w*|porç\w+|porzion[ei]|porcj\w+|porcij\w+|porc[eií]|raciones"
    r"|comensales|rendimiento|rendimento|rende|serve|dosi|parts|ergibt|stuks|adag|annosta|kişilik|μερίδες|άτομα"
    r"|порци\w+)(?![^\W\d])|人分|人份|인분)"
)
SERVINGS_LABEL = regex(rf"(?i){_SERVINGS_LABEL}")
# As in "Serves 4", "Makes: about 12" and "4 large servings".
SERVINGS = regex(rf"(?i){_SERVINGS_LABEL}\W*(?:\w+\W+){{0,2}}\d|\d\W*(?:\w+ )?{_SERVINGS_LABEL}")
TIME_LABEL = regex(
    r"(?i)time\b|\b(?:pr[eé]p|cook|bak(?:e|ing)|total|active|ready|rest(?:ing|\b)|chill|takes|hands.on|temps|cuisson|repos|tiempo"
    r"|cocción|tempo|cottura|dauer|gesamt|czas|vrijeme|χρόνος|время)|zeit\b|tijd\b|tid\b|idő\b|時間|时间"
)
KITCHEN_AMOUNT = regex(
    r"(?i)[¼½¾]|\b1/[234]\b|\d\W*(?:k?g|gr|grams?|[mcd]l|oz|ounces?|lbs?|cups?|tb?sp|t\w+spoons?|[et]l|г|мл|克)\b"
)

_HOURS = r"h|hrs?|hours?|std|stunden?|uur|uren|heures?|horas?|or[ae]|t|tim|timm?er?|timmar|godz\w*|óra|sat[ia]?|ώρ\w+|ч|час\w*"
_MINUTES = r"m|mins?|mn|minu[tu]\w*|perc|dk|dakika|λεπτά|мин\w*"
_NUMBER = r"(?<![\d.,/])(\d{1,4}(?:[.,]\d+)?)"
HOURS = regex(rf"(?i){_NUMBER}\s*(?:(?:{_HOURS})(?![^\W\d])|時間|小时|시간)")
MINUTES = regex(rf"(?i){_NUMBER}\s*(?:(?:{_MINUTES})(?![^\W\d])|分|분|['’΄′](?!\w))")
# This also finds what cannot be read as one number of minutes, such as "1½ hours".
DURATION = regex(rf"(?i)[\d¼½¾]\s*(?:(?:{_HOURS}|{_MINUTES}|days?)(?![^\W\d])|[分時小분시]|['’΄′](?!\w))|\d:\d\d\b")


def parse_minutes(text: str) -> int | None:
    """Return the one duration in a text, or None if it has none, or other numbers too.

    >>> parse_minutes("Total: 1 hr 30 mins"), parse_minutes("10 to 15 minutes")
    (90, None)
    """
    total = 0.0
    for pattern, minutes_each in ((HOURS, 60), (MINUTES, 1)):
        if match := pattern.search(text):
            total += minutes_each * float(match[1].replace(",", "."))
            text = text.replace(match[0], " ", 1)
    has_other_numbers = re.search(r"[\d¼½¾]", text)
    return None if has_other_numbers else round(total) or None
