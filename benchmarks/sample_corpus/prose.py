"""Seeded text that has the shape of English and means nothing."""

from datetime import date, timedelta
from random import Random

NOUNS = """harbour orchard council bridge kettle lantern meadow ferry library workshop garden engine market valley
    museum timetable bakery glacier ladder compass blanket festival reservoir tunnel choir vineyard satellite
    notebook lighthouse canal warehouse telescope island bicycle furnace archive pavilion quarry""".split()
ADJECTIVES = """quiet narrow early northern wooden careful bright ancient modest rapid spare crowded gentle hollow
    coastal golden sturdy distant plain curious frozen annual""".split()
VERBS = """repairs welcomes measures replaces follows shelters delays surveys borrows supplies outlasts joins
    describes funds reopens protects overlooks inspires""".split()
PREPOSITIONS = "beside after under near without before across despite".split()
CONJUNCTIONS = "and but because although while so".split()
FOODS = "barley leeks butter lentils plums flour honey walnuts carrots yoghurt rice fennel pears oats thyme".split()
SYLLABLES = "an bel cor da el fin gor hal ir jo kem lu mar nes ol pra quin ros tev ul".split()
MONTHS = "January February March April May June July August September October November December".split()
FIRST_DAY = date(2024, 1, 1)


def write_name(random: Random) -> str:
    return "".join(random.choices(SYLLABLES, k=random.randint(2, 3))).title()


def write_person(random: Random) -> str:
    return f"{write_name(random)} {write_name(random)}"


def write_noun_phrase(random: Random) -> str:
    return f"{random.choice(ADJECTIVES)} {random.choice(NOUNS)}"


def write_headline(random: Random) -> str:
    return f"{write_name(random)} {random.choice(NOUNS)} {random.choice(VERBS)} {write_noun_phrase(random)}"


def write_clause(random: Random) -> str:
    clause = f"the {write_noun_phrase(random)} {random.choice(VERBS)} the {random.choice(NOUNS)}"
    if random.random() < 0.5:
        clause += f" {random.choice(PREPOSITIONS)} {write_name(random)}"
    return clause


def write_sentence(random: Random) -> str:
    sentence = write_clause(random)
    if random.random() < 0.4:
        sentence += f", {random.choice(CONJUNCTIONS)} {write_clause(random)}"
    return f"{sentence[0].upper()}{sentence[1:]}."


def write_paragraph(random: Random, most_sentences: int = 4) -> str:
    return " ".join(write_sentence(random) for _ in range(random.randint(1, most_sentences)))


def write_date(days: int) -> str:
    """Return the date that is so many days after the first day, such as "3 March 2024"."""
    day = FIRST_DAY + timedelta(days)
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def write_price(amount: float, currency: str) -> str:
    if currency == "€":
        return f"{amount:.2f} €".replace(".", ",")
    return f"{currency}{amount:.2f}"
