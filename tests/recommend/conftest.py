from random import Random

import pytest

from clipwell import Page

WORDS = "the a pot slowly until soft with salt and onions then simmer garden winter we always serve warm bread it is".split()


class Blog:
    """A made-up recipe blog, with several templates."""

    def prose(self, seed, words=40):
        return " ".join(Random(seed).choices(WORDS, k=words)).capitalize() + "."

    def page(self, name, title, main, host="blog.example"):
        menu = "".join(f"<li><a href=/{word}>{word.title()} recipes</a>" for word in WORDS[:8])
        return Page(
            f"""<title>{title} | Blog</title><header class=top><a href=/><img src=/logo.png></a><nav><ul>{menu}</ul></nav></header>
            <main>{main}</main><aside class=sidebar><h3>About me</h3><p>{self.prose("about", 25)}</p></aside>
            <footer><a href=/privacy>Privacy</a> All rights reserved</footer>""",
            url=f"https://{host}/{name}",
        )

    def recipe(self, number, **options):
        story = "".join(f"<p>{self.prose(f'{number} {n}')}</p>" for n in range(2 + number % 3))
        needs = "".join(f"<li>{n + number} g {WORDS[n + number % 9]}" for n in range(3 + number % 4))
        steps = "".join(f"<li>{self.prose(f'{number} step {n}', 15)}" for n in range(2 + number % 2))
        return self.page(
            number,
            f"Soup number {number}",
            f"""<article id=post-{number}000><h1>Soup number {number}</h1><figure><img src=/soup-{number}.jpg></figure>
            <div class=story>{story}</div><div class=recipe><p>Costs <b class=price>${number}.50</b></p>
            <ul class=needs>{needs}</ul><div class=ad>Buy pan number {number}</div><ol class=steps>{steps}</ol></div></article>
            <section id=comments><h2>Comments</h2><div class=comment><p>{self.prose(f"c{number}", 20)}</p></div></section>""",
            **options,
        )

    def listing(self, number):
        cards = "".join(
            f"<div class=card><h2><a href=/{n}>Stew {n}</a></h2><span>{self.prose(n, 12)}</span></div>"
            for n in range(number, number + 6)
        )
        return self.page(
            f"page/{number}",
            "All recipes",
            f"<div class=archive><div class=cards>{cards}</div><a class=next href=#>Older</a></div>",
        )

    def usual(self, number):
        return self.recipe(number).select(["h1", "figure", ".recipe"], ".ad")


@pytest.fixture
def blog():
    return Blog()
