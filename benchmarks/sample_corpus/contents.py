"""The main content of each type of page. Each builder marks what a reader keeps, and keys what can be tracked."""

from random import Random

from benchmarks.sample_corpus import boilerplate, prose
from benchmarks.sample_corpus.markup import Element, drop, keep, keyed
from benchmarks.sample_corpus.page_spec import PageSpec

# The key of an item's whole record is the key of its price with this in front.
RECORD_PREFIX = "record of "


def build_article(spec: PageSpec) -> list[Element]:
    random = spec.page_random("article")
    blocks = []
    for _ in range(random.choice([2, 4, 7, 12])):
        blocks.append(_build_paragraph(spec, random))
        if random.random() < 0.3:
            blocks.append(_build_inset(random))
    if spec.design.has("promotion in the text"):
        blocks.insert(len(blocks) // 2, drop(boilerplate.build_promotion(spec)))
    credit = f"By {prose.write_person(random)}, {prose.write_date(random.randrange(300))}"
    byline = keyed("byline", spec.design.element("byline", "p", credit))
    body = keyed("body", spec.design.element("body", "div", *blocks))
    return [byline, boilerplate.build_share_buttons(spec), keep(body)]


def build_documentation(spec: PageSpec) -> list[Element]:
    random = spec.page_random("documentation")
    headings = [noun.title() for noun in random.sample(prose.NOUNS, random.randint(2, 5))]
    sections = []
    for heading in headings:
        blocks = [Element("h2", heading), _build_paragraph(spec, random)]
        if random.random() < 0.7:
            code = f"{heading.lower()} = load({random.choice(prose.NOUNS)!r})\nrun(limit={random.randrange(99)})"
            blocks.append(Element("pre", Element("code", code)))
        sections.append(keyed(f"section {heading}", spec.design.element("section", "section", *blocks)))
    table_of_contents = spec.design.element("toc", "nav", boilerplate.build_links(headings))
    return [table_of_contents, keep(spec.design.element("body", "div", *sections))]


def build_recipe(spec: PageSpec) -> list[Element]:
    random = spec.page_random("recipe")
    story = [_build_paragraph(spec, random) for _ in range(random.randint(0, 3))]
    foods = random.sample(prose.FOODS, random.randint(3, 9))
    amounts = [Element("li", f"{random.randrange(10, 500, 10)} g {food}") for food in foods]
    instructions = [Element("li", prose.write_paragraph(random, 2)) for _ in range(random.randint(2, 6))]
    facts = {
        "Preparation": f"{random.randrange(5, 60, 5)} min",
        "Cooking": f"{random.randrange(5, 120, 5)} min",
        "Rating": f"{spec.revision_random('rating').uniform(2, 5):.1f} of 5",
    }
    ingredients = spec.design.element("ingredients", "section", Element("h2", "Ingredients"), Element("ul", *amounts))
    steps = spec.design.element("steps", "section", Element("h2", "Method"), Element("ol", *instructions))
    return [
        spec.design.element("story", "div", *story),
        keep(_build_facts(spec, facts)),
        keep(keyed("ingredients", ingredients)),
        keep(keyed("steps", steps)),
    ]


def build_product(spec: PageSpec) -> list[Element]:
    random = spec.page_random("product")
    price = keyed("price", spec.design.element("price", "span", spec.write_price(spec.price("product"))))
    stock = spec.design.element("stock", "p", f"{spec.revision_random('stock').randint(2, 40)} in stock")
    delivery = Element("p", f"Free delivery from {spec.write_price(50)}")
    offer = [Element("p", keep(price)), keyed("stock", stock), Element("button", "Add to basket"), delivery]
    paragraphs = [_build_paragraph(spec, random) for _ in range(random.randint(1, 3))]
    facts = {
        "Weight": f"{random.randint(1, 30)} kg",
        "Width": f"{random.randint(10, 200)} cm",
        "Maker": prose.write_name(random),
    }
    return [
        Element("img", src=f"/pictures/{spec.number}.jpg", alt=spec.title),
        spec.design.element("offer", "div", *offer),
        keep(keyed("description", spec.design.element("description", "div", *paragraphs))),
        keep(_build_facts(spec, facts)),
    ]


def build_forum(spec: PageSpec) -> list[Element]:
    random = spec.page_random("forum")
    posts = []
    for number in range(random.randint(2, 7) + spec.revision):
        author = Element("a", prose.write_name(random), href="/members")
        profile = spec.design.element("profile", "div", author, Element("p", f"{random.randrange(900)} posts"))
        paragraphs = [_build_paragraph(spec, random) for _ in range(random.randint(1, 2))]
        message = keyed(f"post {number}", spec.design.element("message", "div", *paragraphs))
        actions = boilerplate.build_links(["Reply", "Quote"])
        posts.append(spec.design.element("post", "article", profile, keep(message), actions))
    return posts


def build_listing(spec: PageSpec) -> list[Element]:
    """Build a price list, as a table or as cards. Each revision has the items in another order."""
    names = list_item_names(spec)
    spec.revision_random("order").shuffle(names)
    is_table = spec.design.has("table of prices")
    tag = "td" if is_table else "div"
    records = []
    for name in names:
        link = Element(tag, Element("a", name, href=f"/items/{name.split()[0].lower()}"))
        weight = Element(tag, f"{spec.page_random(name).randint(1, 30)} kg")
        price = keyed(f"price of {name}", spec.design.element("price", tag, spec.write_price(spec.price(name))))
        cells = [link, weight, price] if spec.design.has("price last") else [link, price, weight]
        record = spec.design.element("record", "tr" if is_table else "div", *cells)
        records.append(keyed(RECORD_PREFIX + price.key, record))
    if not is_table:
        return [keep(spec.design.element("results", "div", *records))]
    headings = ["Item", "Weight", "Price"] if spec.design.has("price last") else ["Item", "Price", "Weight"]
    head = Element("thead", Element("tr", *(Element("th", heading) for heading in headings)))
    return [keep(spec.design.element("results", "table", head, Element("tbody", *records)))]


def list_item_names(spec: PageSpec) -> list[str]:
    random = spec.page_random("items")
    return [f"{prose.write_name(random)} {noun}" for noun in random.sample(prose.NOUNS, random.randint(4, 12))]


def build_blog(spec: PageSpec) -> list[Element]:
    """Build a list of dated posts, the newest first. Each revision adds a post, and the oldest falls off."""
    count = spec.page_random("blog").randint(4, 8)
    entries = []
    for number in reversed(range(spec.revision, spec.revision + count)):
        random = spec.page_random(f"post {number}")
        headline = Element("h2", Element("a", prose.write_headline(random), href=f"/posts/{spec.number}-{number}"))
        if not entries:
            headline.key = "newest"
        published = Element("p", Element("time", prose.write_date(7 * number)))
        summary = Element("p", prose.write_paragraph(random, 2))
        entries.append(spec.design.element("record", "article", headline, published, summary))
    return [keep(keyed("posts", spec.design.element("posts", "div", *entries)))]


def _build_paragraph(spec: PageSpec, random: Random) -> Element:
    children = [prose.write_paragraph(random)]
    if random.random() < 0.3:
        link = Element("a", prose.write_noun_phrase(random), href=f"/topics/{random.randrange(99)}")
        children += [" See the ", link, "."]
    return Element(spec.design.choose("paragraph tag", ["p", "p", "p", "div"]), *children)


def _build_inset(random: Random) -> Element:
    """Build something that stands between an article's paragraphs, and belongs to it."""
    match random.choice(["heading", "quotation", "picture", "list"]):
        case "heading":
            return Element("h2", prose.write_noun_phrase(random).capitalize())
        case "quotation":
            return Element("blockquote", prose.write_sentence(random))
        case "picture":
            picture = Element("img", src=f"/pictures/{random.randrange(9999)}.jpg", alt="")
            return Element("figure", picture, Element("figcaption", prose.write_headline(random)))
    return Element("ul", *(Element("li", prose.write_noun_phrase(random)) for _ in range(3)))


def _build_facts(spec: PageSpec, facts: dict[str, str]) -> Element:
    """Build labelled values in one of three layouts. Each value's key is its label."""
    layout = spec.design.choose("layout of facts", ["table", "dl", "ul"])
    children = []
    for label, value in facts.items():
        if layout == "table":
            children.append(Element("tr", Element("th", label), keyed(label, Element("td", value))))
        elif layout == "dl":
            children += [Element("dt", label), keyed(label, Element("dd", value))]
        else:
            children.append(Element("li", f"{label}: ", keyed(label, Element("b", value))))
    if layout == "table":
        children = [Element("tbody", *children)]
    return spec.design.element("facts", layout, *children)


BUILDERS = {
    "article": build_article,
    "documentation": build_documentation,
    "recipe": build_recipe,
    "product": build_product,
    "forum": build_forum,
    "listing": build_listing,
    "blog": build_blog,
}
