"""What the demo's sites say."""

from random import Random
from typing import Any, NamedTuple

# By title: an introduction, the ingredients and the steps.
RECIPES = {
    "Leek and barley soup": (
        "The first frost came early this year, and with it the wish for something that simmers all afternoon.",
        ["200 g pearl barley", "2 leeks, sliced", "1.5 l vegetable stock", "A sprig of thyme"],
        ["Soften the leeks in a little oil.", "Add the barley, the stock and the thyme.", "Simmer for 40 minutes."],
    ),
    "White bean stew": (
        "We drove three hours for these beans, and argued about the map for two of them, but I would do it again.",
        ["400 g dried white beans", "3 tomatoes", "1 onion", "4 cloves of garlic", "Sage"],
        [
            "Soak the beans overnight.",
            "Fry the onion and the garlic.",
            "Add the rest, and cover with water.",
            "Cook until soft.",
        ],
    ),
    "Plum crumble": (
        "The old tree by the shed gives nothing for years, and then more than the whole street can eat in a month.",
        ["700 g plums", "150 g flour", "100 g butter", "80 g sugar"],
        [
            "Halve the plums into a dish.",
            "Rub the rest into crumbs, and scatter them over.",
            "Bake for 35 minutes at 190 °C.",
        ],
    ),
}
# By title: the price in cents, and a description.
PRODUCTS = {
    "Copper kettle": (3800, "Holds 1.4 litres, whistles politely, and works on every kind of hob."),
    "Oak board": (2450, "Cut from one piece of oak, and oiled twice. It has a groove for the juices."),
    "Enamel mug": (990, "Light enough for a rucksack, and it takes a knock without complaining."),
}
STORIES = {
    "Ferry adds a night crossing": [
        "The island ferry will sail at eleven on Fridays and Saturdays from next month, the harbour office said.",
        "Islanders have long had to leave concerts on the mainland at the interval, or else pay for a bed.",
        "The trial lasts until the autumn. It will go on if forty people use each crossing.",
    ],
    "Library lends tools as well as books": [
        "A drill, a ladder and a sewing machine are the three most borrowed things at the town library this year.",
        "The shelf of tools began with a gift from a retired joiner, and now fills what was the map room.",
        "Loans are free, and last a week. Nothing has been lost so far, though one saw came back sharper.",
    ],
}
RATES = [
    ("Euro", 0.92),
    ("Pound sterling", 0.79),
    ("Yen", 151.2),
    ("Swiss franc", 0.88),
    ("Krona", 10.6),
    ("Rupee", 83.4),
]
# By title: the employer, the town and the pay. Some have no town, or name no pay.
JOBS = {
    "Deckhand": ("Island Ferries", "Port Ellery", "€29,500"),
    "Baker": ("The Slow Ladle", "Saltmarsh", "€27,000"),
    "Bookkeeper": ("Pot & Pan", "", "€34,000"),
    "Lighthouse guide": ("Harbour Trust", "North Point", ""),
    "Reporter": ("The Harbour Post", "Port Ellery", "€31,000"),
    "Boat builder": ("Keel & Sons", "Saltmarsh", "€38,500"),
    "Librarian": ("Town Library", "Port Ellery", "€30,000"),
    "Web developer": ("Quayside Exchange", "", "€52,000"),
    "Gardener": ("Harbour Trust", "North Point", "€26,000"),
}
OPEN_JOB_COUNT = 5
JOBS_PATH = "/jobs/"


class DemoPage(NamedTuple):
    template: str
    context: dict[str, Any]


def _path_of(site: str, title: str) -> str:
    return f"/{site}/{title.lower().replace(' ', '-')}"


def _build_site(site: str, name: str, items: dict[str, Any]) -> dict[str, DemoPage]:
    """Return a page for each item, by its path."""
    links = {title: _path_of(site, title) for title in items}
    site_context = {"site": site, "name": name, "links": links}
    return {
        path: DemoPage(f"demo/{site}.html", site_context | {"title": title, "path": path, "item": items[title]})
        for title, path in links.items()
    }


PAGES = {
    **_build_site("recipes", "The Slow Ladle", RECIPES),
    **_build_site("shop", "Pot & Pan", PRODUCTS),
    **_build_site("news", "The Harbour Post", STORIES),
    **_build_site("jobs", "Harbour Jobs", JOBS),
    JOBS_PATH: DemoPage("demo/jobs.html", {"site": "jobs", "name": "Harbour Jobs", "title": "Open positions"}),
    **_build_site("rates", "Quayside Exchange", {"Exchange rates": None}),
}
SAMPLES = {
    "A recipe": "/recipes/leek-and-barley-soup",
    "Another recipe": "/recipes/white-bean-stew",
    "A product": "/shop/copper-kettle",
    "A news story": "/news/ferry-adds-a-night-crossing",
    "A list of jobs": JOBS_PATH,
    "A table of rates": "/rates/exchange-rates",
}


def changing_context(age: int) -> dict[str, Any]:
    """Return the prices, rates, jobs and conditions after the sites have changed `age` times."""
    random = Random(age)
    drift = [random.uniform(0.9, 1.1) if age else 1 for _ in RATES]
    rates = [
        (name, rate * factor * 0.98, rate * factor * 1.02) for (name, rate), factor in zip(RATES, drift, strict=True)
    ]
    return {
        "prices": {title: cents * drift[0] / 100 for title, (cents, _) in PRODUCTS.items()},
        "rates": rates,
        "jobs": _open_jobs(age),
        "delay": age * 5 % 35,
        "wind": 2 + age % 5,
    }


def _open_jobs(age: int) -> list[tuple[str, ...]]:
    """Return the title, path, employer, town and pay of each open job. At each change, one comes and one goes."""
    titles = list(JOBS)
    open_titles = (titles[(place - age) % len(titles)] for place in range(OPEN_JOB_COUNT))
    return [(title, _path_of("jobs", title), *JOBS[title]) for title in open_titles]


def draw_picture(path: str) -> str:
    """Return an SVG of a bowl of something, which differs with the path."""
    random = Random(path)
    hue = random.randrange(10, 70)
    bits = "".join(
        f'<circle cx="{320 + random.gauss(0, 36):.0f}" cy="{130 + random.gauss(0, 32):.0f}" r="{random.randrange(4, 10)}" '
        f'fill="hsl({hue + random.randrange(60)},55%,42%)"/>'
        for _ in range(30)
    )
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="640" height="260" viewBox="0 0 640 260">
<rect width="640" height="260" fill="hsl({hue + 150},25%,72%)"/><circle cx="320" cy="130" r="122" fill="#fbf8f1"/>
<circle cx="320" cy="130" r="100" fill="hsl({hue},70%,66%)"/>{bits}<rect x="475" y="40" width="14" height="180" rx="7" fill="#667"/></svg>"""
