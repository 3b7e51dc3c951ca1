"""Generated sites that change at random, and know what a watcher should see and be told."""

from dataclasses import dataclass
from datetime import date, timedelta

PRODUCTS = ["Copper kettle", "Oak board", "Linen apron", "Stone mortar", "Tin whistle", "Wool blanket", "Clay jug"]
CURRENCIES = ["Euro", "Pound sterling", "Swiss franc", "Japanese yen", "Danish krone", "Polish zloty", "Czech koruna"]
WORDS = "harbour lantern orchard meadow timber gravel willow furnace ledger compass saddle anchor barley cellar".split()
ROLES = ["Welder", "Archivist", "Surveyor", "Night porter", "Beekeeper", "Glazier", "Typesetter", "Ferry pilot"]
# How a language writes a price.
PRICE_FORMATS = {
    "en": lambda cents: f"${cents / 100:,.2f}",
    "de": lambda cents: f"{cents / 100:,.2f} €".translate(str.maketrans(",.", ".,")),
    "cs": lambda cents: f"{cents / 100:,.2f} Kč".translate(str.maketrans(",.", "\xa0,")),
}
SALES = [
    "<del>{old}</del> <ins>{new}</ins>",
    "{new} <s>{old}</s>",
    "<span style='text-decoration: line-through'>{old}</span> {new} <em>Sale</em>",
    "<span>Was {old}</span> <span>Now {new}</span>",
    "<span class=crossed-by-css>{old}</span> <span class=special>{new}</span>",
]
FRAMES = [
    "<header><a href=/>Millbrook</a> <nav><a href=/shop>Shop</a> <a href=/news>News</a></nav></header>{ad}<main>{main}</main>",
    "<div class=top><a href=/>Millbrook</a><ul><li><a href=/news>News</a><li><a href=/shop>Shop</a></ul></div>"
    "<div class=page><div class=column>{main}</div><aside>{ad}</aside></div>",
    "<nav class=bar><a href=/>Millbrook</a> <a href=/shop>Shop</a></nav><section id=content>{main}</section>{ad}",
]


class Site:
    """One page. `value` is what its watched part means, and `shown` is the text that this should have."""

    language = "en"

    def __init__(self, random):
        self.random = random
        self.design = 0

    def html(self, day):
        ad = f"<div class=ad>Sponsored: {self.words(4)} from ${self.random.randrange(5, 90)}.99</div>"
        body = FRAMES[self.design].format(ad=ad * self.random.randrange(2), main=self.main(day))
        return (
            f"<!doctype html><html lang={self.language}><title>{self.title} | Millbrook</title>"
            f"<style>.crossed-by-css {{ text-decoration: line-through }} .off {{ display: none }}</style><body>{body}"
            f"<footer><p>Request id: {self.random.getrandbits(80):020x}</p><p>Millbrook Ltd, since 1904</p></footer></body></html>"
        )

    def redesign(self):
        self.design = (self.design + self.random.choice([1, 2])) % len(FRAMES)

    def words(self, count):
        return " ".join(self.random.sample(WORDS, count))

    def expected_causes(self, before):
        """The words that the alert must have, given the value at the last good check. None if there is to be no alert."""
        return None if before == self.value else ["changed"]


class Shop(Site):
    def __init__(self, random):
        super().__init__(random)
        self.title, *self.related = random.sample(PRODUCTS, 4)
        self.language = random.choice(list(PRICE_FORMATS))
        self.list_price = random.randrange(80_000, 160_000)
        self.threshold = self.list_price / 100 * 0.93
        self.sale = None
        self.is_sold_out = False
        self.sold_out_style = 0

    @property
    def cents(self):
        return self.sale[0] if self.sale else self.list_price

    def change(self):
        event = self.random.choice(["price", "sale", "sale", "stock"])
        if self.is_sold_out or event == "stock":
            self.is_sold_out = not self.is_sold_out
            self.sold_out_style = self.random.randrange(2)
        elif self.sale:
            self.sale = None
        elif event == "sale":
            self.sale = (self.list_price * self.random.randrange(70, 98) // 100, self.random.choice(SALES))
        else:
            self.list_price = self.list_price * self.random.randrange(92, 110) // 100 + 1

    def main(self, day):
        write = PRICE_FORMATS[self.language]
        amount = ["<span class=price>{}</span>", "<strong class=amount>{}</strong>", "<b class=price-value>{}</b>"][
            self.design
        ]
        price = amount.format(write(self.list_price))
        if self.sale:
            price = self.sale[1].format(old=price, new=amount.format(write(self.sale[0])))
        box = [
            "<p>{}</p>",
            "<div class=price-box><span class=label>Price:</span> {}</div>",
            "<div class=buy><div>{}</div></div>",
        ]
        box = box[self.design].format(price)
        stock = "<p class='stock in'>In stock</p>"
        if self.is_sold_out:
            box = f"<div class=off>{box}</div>" * self.sold_out_style
            stock = (
                "<p class='stock in' hidden>In stock</p>" * self.sold_out_style + "<p class='stock out'>Sold out</p>"
            )
        cards = "".join(
            f"<li><a href=/p/{name[:3]}>{name}</a> {amount.format(write(self.random.randrange(900, 9000)))}</li>"
            for name in self.related
        )
        return (
            f"<div class=product><h1>{self.title}</h1>{box}{stock}"
            "<p class=about>Made by hand in our workshop by the river, and sent in a box that you can use again.</p>"
            f"<p class=shipping>Delivery from {write(495)}</p></div><h2>You may also like</h2><ul>{cards}</ul>"
        )


class Price(Shop):
    selector = ".product .price"

    def __init__(self, random):
        super().__init__(random)
        self.settings = {"threshold": self.threshold, "threshold_direction": random.choice(["either", "below"])}
        self.last_number = self.value

    @property
    def value(self):
        return None if self.is_sold_out else self.cents / 100

    @property
    def shown(self):
        return "Sold out" if self.is_sold_out else PRICE_FORMATS[self.language](self.cents)

    def expected_causes(self, before):
        if self.value is None:
            return None if before is None else ["no longer shows a number"]
        was_below, is_below = self.last_number < self.threshold, self.value < self.threshold
        self.last_number = self.value
        if is_below and not was_below:
            return ["fallen below"]
        if was_below and not is_below and self.settings["threshold_direction"] == "either":
            return ["reached"]
        return ["a number again"] if before is None else None


class Stock(Shop):
    selector = ".stock"
    settings = {"phrase": "in stock"}  # noqa: RUF012

    @property
    def value(self):
        return "Sold out" if self.is_sold_out else "In stock"

    shown = value

    def expected_causes(self, before):
        return None if before == self.value else ["vanished" if self.is_sold_out else "appeared"]


class Rate(Site):
    title = "Exchange rates"
    selector = "//tr[td[1]='Swiss franc']/td[2]"
    settings = {"on_change": True}  # noqa: RUF012

    def __init__(self, random):
        super().__init__(random)
        self.change()

    def change(self):
        self.value = self.shown = f"{self.random.uniform(1, 2):.4f}"

    def main(self, day):
        names = [name for name in CURRENCIES if name == "Swiss franc" or self.random.random() < 0.9]
        self.random.shuffle(names)
        row = [
            "<tr><td>{}<td>{}<td>{}",
            "<tr class=rate><th>{}<td class=num>{}<td class=move>{}",
            "<div class=row><span>{}</span> <b>{}</b> <i>{}</i></div>",
        ]
        rows = "".join(
            row[self.design].format(
                name,
                self.value if name == "Swiss franc" else f"{self.random.uniform(1, 2):.4f}",
                f"{self.random.uniform(-2, 2):+.2f}%",
            )
            for name in names
        )
        table = f"<table><thead><tr><th>Currency<th>Rate<th>Change</thead>{rows}</table>"
        return f"<h1>Exchange rates</h1>{f'<div class=rates>{rows}</div>' if self.design == 2 else table}"


@dataclass
class Post:
    title: str
    published: date


class NewestPost(Site):
    title = "News"
    selector = "main li:first-child a"
    settings = {"on_change": True}  # noqa: RUF012

    def __init__(self, random):
        super().__init__(random)
        self.posts = []
        while len(self.posts) < 6:
            self.change()

    def change(self):
        for _ in range(self.random.choice([1, 1, 2, 7])):
            published = (self.posts[0].published if self.posts else date(2025, 1, 1)) + timedelta(days=1)
            self.posts = [Post(f"The {self.words(4)}", published), *self.posts[:5]]
        self.value = self.shown = self.posts[0].title

    def main(self, day):
        item = [
            "<li><a href='{link}'>{title}</a> <time>{date}</time></li>",
            "<article><h2><a href='{link}'>{title}</a></h2><p class=date>{date}</p></article>",
            "<div class=post><span class=when>{date}</span><h3><a href='{link}'>{title}</a></h3></div>",
        ][self.design]
        items = "".join(
            item.format(
                link=f"/news/{post.published}?utm_campaign=day{day}",
                title=post.title,
                date=f"{post.published:%d %B %Y}",
            )
            for post in self.posts
        )
        return f"<h1>News</h1>{f'<ul>{items}</ul>' if self.design == 0 else f'<div class=posts>{items}</div>'}"


class Jobs(Site):
    title = "Jobs"
    selector = "ul.jobs"
    settings = {"on_change": True}  # noqa: RUF012

    def __init__(self, random):
        super().__init__(random)
        self.value = sorted(random.sample(ROLES, 3))

    def change(self):
        self.value = sorted(self.random.sample(ROLES, self.random.choice([0, 1, 2, 3, 4, 5])))

    @property
    def shown(self):
        return " ".join(f"{role} Posted" for role in self.value)

    def main(self, day):
        items = "".join(
            f"<li><a href='/jobs/{role};jsessionid={self.random.getrandbits(96):024X}'>{role}</a> <small>Posted {day % 20 + 2} days ago</small></li>"
            for role in self.value
        )
        name = ["jobs", "job-list", "vacancies"][self.design]
        return (
            f"<h1>Work with us</h1><p>We are a small firm by the river.</p><h2>Open positions</h2><ul class={name}>{items}</ul>"
            "<h2>Benefits</h2><ul><li>A bicycle<li>Lunch on Fridays<li>Thirty days of holiday</ul>"
        )


KINDS = [Price, Price, Stock, Rate, NewestPost, Jobs, Price, Stock, Rate, NewestPost]
