"""Generated pages about one thing, such as a product or a recipe, with a few fields that are each unlike the others.

Real pages are large, and teach nothing about a page with so little on it that only a field's kind can tell it apart.
The shipped weights depend on the order in which random numbers are drawn here.
"""

from dataclasses import dataclass, replace
from random import Random

from benchmarks.updates import made_up_word
from training.lookalike_layouts import NUMBER_FORMATS, TARGET_MARK
from training.lookalikes import take_mark

# In each list of choices, what is repeated is more likely.
KINDS = ["prose", "prose", "value", "value", "value", "phrase", "phrase", "list", "list", "table", "picture"]
TAGS_BY_KIND = {
    "title": ["h1"],
    "list": ["ul", "ol"],
    "table": ["table"],
    "picture": ["figure", "div"],
    "prose": ["p", "div"],
}
DEFAULT_TAGS = ["p", "p", "div", "span", "b"]
# How a design derives a field's class or id from its name.
NAMING_SCHEMES = ["plain", "plain", "prefixed", "hashed", "none"]
FRAMES = [
    "{}",
    "<main>{}</main>",
    "<div class=page><article>{}</article></div>",
    "<div><section><div>{}</div></section></div>",
]


@dataclass(frozen=True)
class Field:
    kind: str
    name: str
    """Its class, its caption and the form of its value all follow from this."""
    content_seed: int
    markup_seed: int
    has_caption: bool


def generate(random):
    """Return a page, its target's path, the changed page, and the target's path there or None if it is gone."""
    title = _random_field(random, "title")
    other_count = random.randint(1, 7)
    old_fields = [title, *(_random_field(random, random.choice(KINDS)) for _ in range(other_count))]
    target_name = random.choice(old_fields).name
    change_rate = random.choice([0.1, 0.4, 1])
    is_redesigned = random.random() < 0.35
    new_fields = _change_fields(random, old_fields, target_name, change_rate, is_redesigned)

    naming = random.choice(NAMING_SCHEMES)
    link_count = random.choice([0, 2, 5])
    menu = "".join(f"<a href=/{number}>{made_up_word(random)}</a>" for number in range(link_count))
    footer = random.choice(["", f"<footer>{_phrase(random, 2, 6)}</footer>"])
    frame = random.choice(FRAMES)
    new_naming = random.choice(NAMING_SCHEMES) if is_redesigned else naming
    new_frame = random.choice(FRAMES) if is_redesigned else frame

    def write_page(fields, naming, frame):
        content = "".join(_write_field(field, naming, is_target=field.name == target_name) for field in fields)
        return take_mark(f"<title>{_write_content(title)}</title><nav>{menu}</nav>{frame.format(content)}{footer}")

    return (*write_page(old_fields, naming, frame), *write_page(new_fields, new_naming, new_frame))


def _random_field(random, kind):
    return Field(
        kind,
        name=made_up_word(random) + made_up_word(random),
        content_seed=random.getrandbits(32),
        markup_seed=random.getrandbits(32),
        has_caption=kind != "title" and random.random() < 0.4,
    )


def _change_fields(random, old_fields, target_name, change_rate, is_redesigned):
    """Remove, rewrite, add and reorder some fields. The target is removed and rewritten more often than the others."""
    fields = []
    for field in old_fields:
        is_target = field.name == target_name
        if random.random() <= (0.3 if is_target else 0.08):
            continue
        is_rewritten = random.random() < (max(change_rate, 0.7) if is_target else change_rate)
        content_seed = random.getrandbits(32) if is_rewritten else field.content_seed
        markup_seed = random.getrandbits(32) if is_redesigned else field.markup_seed
        fields.append(replace(field, content_seed=content_seed, markup_seed=markup_seed))

    for _ in range(random.choice([0, 0, 1, 2])):
        position = random.randint(0, len(fields))
        fields.insert(position, _random_field(random, random.choice(KINDS)))
    if is_redesigned and random.random() < 0.5:
        fields[1:] = random.sample(fields[1:], len(fields[1:]))
    return fields


def _write_field(field, naming, *, is_target):
    random = Random(field.markup_seed)
    tag = random.choice(TAGS_BY_KIND.get(field.kind, DEFAULT_TAGS))
    # Seeded by the name, these two hold in every design.
    is_named = Random(field.name + "?").random() < 0.75
    includes_caption = Random(field.name + "!").random() < 0.5

    attributes = ""
    if is_named and naming != "none":
        attribute = random.choice(["class", "class", "class", "id"])
        values = {"plain": field.name, "prefixed": f"item__{field.name} big", "hashed": f"x{field.markup_seed % 9973}"}
        attributes = f' {attribute}="{values[naming]}"'
    if is_target:
        attributes += TARGET_MARK

    caption = field.name.title()
    content = _write_content(field)
    element = f"<{tag}{attributes}>{content}</{tag}>"
    if not field.has_caption:
        html = element
    elif field.kind in ("value", "phrase"):
        label = random.choice(["{}: ", "<span>{}</span> ", "<h4>{}</h4>"]).format(caption)
        html = f"<div>{label}{element}</div>"
    elif includes_caption:
        html = f"<div{attributes}><h2>{caption}</h2><{tag}>{content}</{tag}></div>"
    else:
        html = f"<h2>{caption}</h2>{element}"
    return f"<div>{html}</div>" if random.random() < 0.2 else html


def _write_content(field):
    random = Random(field.content_seed)
    # What is drawn from this stays the same when the content changes.
    stable_random = Random(field.name)
    number_format = stable_random.choice(NUMBER_FORMATS)
    max_item_words = stable_random.choice([3, 12])

    def number():
        return number_format.format(random.randrange(999), random.randrange(60))

    def list_item():
        weight = f"{random.randrange(500)} g "
        text = _phrase(random, max_item_words // 2, max_item_words)
        is_ingredient = max_item_words == 3
        return f"<li>{weight}{text}</li>" if is_ingredient else f"<li>{text}</li>"

    match field.kind:
        case "title":
            return _phrase(random, 2, 5)
        case "phrase":
            return _phrase(random, 1, 3)
        case "prose":
            return _phrase(random, 8, 30) + "."
        case "value":
            return number()
        case "list":
            return "".join(list_item() for _ in range(random.randint(2, 6)))
        case "table":
            header = f"<tr><th>{_phrase(stable_random, 1, 1)}<th>{_phrase(stable_random, 1, 1)}"
            rows = [f"<tr><td>{_phrase(random, 1, 2)}<td>{number()}" for _ in range(random.randint(2, 6))]
            return header + "".join(rows)
        case "picture":
            return f"<img src=/{made_up_word(random)}.jpg>"
    raise ValueError(f"no field has the kind {field.kind!r}")


def _phrase(random, min_words, max_words):
    return " ".join(made_up_word(random) for _ in range(random.randint(min_words, max_words))).capitalize()
