"""Generated pages about one thing, such as a product or a recipe, with a few fields that are each unlike the others.

Real pages are large, and teach nothing about a page with so little on it that only a field's kind can tell it apart.
"""

from dataclasses import dataclass, replace
from random import Random

from benchmarks.updates import made_up_word
from training.lookalikes import MARK, VALUES, unmarked

KINDS = ["prose", "prose", "value", "value", "value", "phrase", "phrase", "list", "list", "table", "picture"]
TAGS = {"title": ["h1"], "list": ["ul", "ol"], "table": ["table"], "picture": ["figure", "div"], "prose": ["p", "div"]}


@dataclass(frozen=True)
class Field:
    kind: str
    name: str
    """Its class, its caption and the form of its value all follow from this."""
    content: int
    """The seed of what it says."""
    look: int
    """The seed of its markup."""
    captioned: bool


def _phrase(random, least, most):
    return " ".join(made_up_word(random) for _ in range(random.randint(least, most))).capitalize()


def _content(field):
    random, own = Random(field.content), Random(field.name)
    form, longest = own.choice(VALUES[:-1]), own.choice([3, 12])

    def value():
        return form.format(random.randrange(999), random.randrange(60))

    def lines(write):
        return "".join(write() for _ in range(random.randint(2, 6)))

    return {
        "title": lambda: _phrase(random, 2, 5),
        "phrase": lambda: _phrase(random, 1, 3),
        "prose": lambda: _phrase(random, 8, 30) + ".",
        "value": value,
        "list": lambda: lines(
            lambda: f"<li>{f'{random.randrange(500)} g ' * (longest == 3)}{_phrase(random, longest // 2, longest)}</li>"
        ),
        "table": lambda: (
            f"<tr><th>{_phrase(own, 1, 1)}<th>{_phrase(own, 1, 1)}"
            + lines(lambda: f"<tr><td>{_phrase(random, 1, 2)}<td>{value()}")
        ),
        "picture": lambda: f"<img src=/{made_up_word(random)}.jpg>",
    }[field.kind]()


def _write(field, naming, is_target):
    look = Random(field.look)
    tag = look.choice(TAGS.get(field.kind, ["p", "p", "div", "span", "b"]))
    name = {"plain": field.name, "prefixed": f"item__{field.name} big", "hashed": f"x{field.look % 9973}", "none": ""}[
        naming
    ]
    named = (
        f' {look.choice(["class", "class", "class", "id"])}="{name}"'
        if name and Random(field.name + "?").random() < 0.75
        else ""
    )
    mark, caption, content = MARK * is_target, field.name.title(), _content(field)
    if not field.captioned:
        html = f"<{tag}{named}{mark}>{content}</{tag}>"
    elif field.kind in ("value", "phrase"):
        html = f"<div>{look.choice(['{}: ', '<span>{}</span> ', '<h4>{}</h4>']).format(caption)}<{tag}{named}{mark}>{content}</{tag}></div>"
    elif Random(field.name + "!").random() < 0.5:
        html = f"<div{named}{mark}><h2>{caption}</h2><{tag}>{content}</{tag}></div>"
    else:
        html = f"<h2>{caption}</h2><{tag}{named}{mark}>{content}</{tag}>"
    return f"<div>{html}</div>" if look.random() < 0.2 else html


def generate(random):
    """A page and its target, and the changed page with the target there, or None if it is gone."""

    def seed():
        return random.getrandbits(32)

    def field(kind):
        return Field(
            kind, made_up_word(random) + made_up_word(random), seed(), seed(), kind != "title" and random.random() < 0.4
        )

    before = [field("title"), *(field(random.choice(KINDS)) for _ in range(random.randint(1, 7)))]
    target, changing, redesigned = random.choice(before).name, random.choice([0.1, 0.4, 1]), random.random() < 0.35
    after = [
        replace(
            each,
            content=seed()
            if random.random() < (max(changing, 0.7) if each.name == target else changing)
            else each.content,
            look=seed() if redesigned else each.look,
        )
        for each in before
        if random.random() > (0.3 if each.name == target else 0.08)
    ]
    for _ in range(random.choice([0, 0, 1, 2])):
        after.insert(random.randint(0, len(after)), field(random.choice(KINDS)))
    if redesigned and random.random() < 0.5:
        after[1:] = random.sample(after[1:], len(after[1:]))
    namings = ["plain", "plain", "prefixed", "hashed", "none"]
    naming = random.choice(namings)
    menu = "".join(f"<a href=/{n}>{made_up_word(random)}</a>" for n in range(random.choice([0, 2, 5])))
    footer = random.choice(["", f"<footer>{_phrase(random, 2, 6)}</footer>"])

    def page(fields, naming, frame):
        content = frame.format("".join(_write(each, naming, each.name == target) for each in fields))
        return unmarked(f"<title>{_content(before[0])}</title><nav>{menu}</nav>{content}{footer}")

    frames = [
        "{}",
        "<main>{}</main>",
        "<div class=page><article>{}</article></div>",
        "<div><section><div>{}</div></section></div>",
    ]
    frame = random.choice(frames)
    later = (random.choice(namings), random.choice(frames)) if redesigned else (naming, frame)
    return (*page(before, naming, frame), *page(after, *later))
