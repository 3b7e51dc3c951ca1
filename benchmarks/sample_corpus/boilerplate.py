"""The parts of a page that a reader does not want. Some are prose, so that length alone does not tell them apart."""

from benchmarks.sample_corpus import prose
from benchmarks.sample_corpus.markup import Element, keyed
from benchmarks.sample_corpus.page_spec import PageSpec


def build_links(labels: list[str]) -> Element:
    items = [Element("li", Element("a", label, href=f"/{label.lower().replace(' ', '-')}")) for label in labels]
    return Element("ul", *items)


def build_header(spec: PageSpec) -> Element:
    random = spec.site_random("menu")
    labels = [noun.title() for noun in random.sample(prose.NOUNS, random.randint(3, 9))]
    logo = Element("a", Element("img", src="/logo.png", alt=spec.site), href="/")
    return spec.design.element("header", "header", logo, spec.design.element("menu", "nav", build_links(labels)))


def build_footer(spec: PageSpec) -> Element:
    small_print = Element("p", f"© {spec.site}. {prose.write_paragraph(spec.site_random('small print'))}")
    return spec.design.element("footer", "footer", build_links(["About", "Contact", "Privacy"]), small_print)


def build_cookie_notice(spec: PageSpec) -> Element:
    notice = Element("p", "This site stores cookies to count its visitors and to remember what you chose.")
    return spec.design.element("cookie-notice", "div", notice, Element("button", "Accept"))


def build_sidebar(spec: PageSpec) -> Element:
    random = spec.revision_random("sidebar")
    headlines = build_links([prose.write_headline(random) for _ in range(random.randint(3, 6))])
    popular = spec.design.element("popular", "section", Element("h3", "Most read"), headlines)
    introduction = Element("p", prose.write_paragraph(spec.site_random("about"), 6))
    about = spec.design.element("about", "section", Element("h3", "Who we are"), introduction)
    return spec.design.element("sidebar", "aside", about, keyed("popular", popular))


def build_related(spec: PageSpec) -> Element:
    """Build teasers of other pages. A shop's have prices, which look just like the product's own."""
    random = spec.revision_random("related")
    teasers = []
    for _ in range(random.randint(2, 5)):
        headline = prose.write_headline(random)
        if spec.type == "product":
            detail = spec.design.element("price", "span", spec.write_price(spec.price(headline)))
        else:
            detail = Element("p", prose.write_paragraph(random, 2))
        link = Element("a", headline, href=f"/{spec.type}/{random.randrange(100, 999)}")
        teasers.append(spec.design.element("teaser", "div", Element("h4", link), detail))
    return spec.design.element("related", "section", Element("h3", "You may also like"), *teasers)


def build_comments(spec: PageSpec) -> Element:
    random = spec.page_random("comments")
    comments = []
    for _ in range(random.choice([0, 1, 3, 8]) + spec.revision):
        author = Element("div", Element("b", prose.write_person(random)))
        comments.append(spec.design.element("comment", "div", author, Element("p", prose.write_paragraph(random))))
    form = Element("form", Element("input", name="comment"), Element("button", "Send"))
    return spec.design.element("comments", "section", Element("h3", "Comments"), *comments, form)


def build_promotion(spec: PageSpec) -> Element:
    pitch = Element("p", prose.write_sentence(spec.revision_random("promotion")))
    return spec.design.element("promotion", "div", pitch, Element("a", "Subscribe today", href="/subscribe"))


def build_share_buttons(spec: PageSpec) -> Element:
    return spec.design.element("share", "div", build_links(["Share", "Email", "Print"]))
