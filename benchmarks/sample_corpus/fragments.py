"""The rows that need only a fragment of a page: edits.jsonl, numbers.jsonl and exports.jsonl."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.corpus import Row
from benchmarks.sample_corpus import prose

# A language, its separator of thousands, its decimal mark, and a text around the number.
NUMBER_FORMATS = [
    ("en", ",", ".", "${}"),
    ("en", ",", ".", "Balance: {} points"),
    ("de", ".", ",", "{} €"),
    ("fr", "\N{NARROW NO-BREAK SPACE}", ",", "{} km"),
    ("pt", ".", ",", "R$ {}"),
    ("sv", "\N{NO-BREAK SPACE}", ",", "{} kr"),
]


def generate_edits(_folder: Path, seed: int) -> Iterator[Row]:
    random = Random(f"{seed}/edits")
    sentence = prose.write_sentence(random)
    count = random.randint(2, 50)
    changes = {
        "a count": (f"{count} seats left", f"{count - 1} seats left"),
        "a negation": ("The ferry is running", "The ferry is not running"),
        "a new paragraph": (f"<p>{sentence}</p>", f"<p>{sentence}</p><p>{prose.write_sentence(random)}</p>"),
    }
    noise = {
        "a class": (f'<p class="old">{sentence}</p>', f'<p class="new">{sentence}</p>'),
        "a wrapper": (f"<p>{sentence}</p>", f"<div><p>{sentence}</p></div>"),
        "white space": (sentence, sentence.replace(" ", "\n  ")),
        "a relative time": (f"{sentence} Posted {count} minutes ago", f"{sentence} Posted {count + 5} minutes ago"),
    }
    for name, (before, after) in (changes | noise).items():
        yield {"id": name, "before": before, "after": after, "matters": name in changes}


def generate_numbers(_folder: Path, seed: int) -> Iterator[Row]:
    random = Random(f"{seed}/numbers")
    for language, thousands, decimal, template in NUMBER_FORMATS:
        for limit in (1000, 1_000_000):
            number = random.randrange(100 * limit) / 100
            digits = f"{number:,.2f}".translate({ord(","): thousands, ord("."): decimal})
            yield {"id": template.format(digits), "language": language, "number": number}


def generate_exports(folder: Path, seed: int) -> Iterator[Row]:
    """Write a page for each case, and yield the patterns that the Markdown of its `#clip` must match."""
    random = Random(f"{seed}/exports")
    word = prose.write_name(random)
    # The content of the clip, and a piece of the Markdown that it must give. No export may have the word UNWANTED.
    cases = {
        "heading": (f"<h2>{word}</h2><p>Text</p>", f"## {word}"),
        "relative-link": (f'<a href="../maps">{word}</a>', f"[{word}](https://fragments.example/maps)"),
        "deferred-picture": (f'<img data-src="/{word}.jpg" alt="A map">', f"https://fragments.example/{word}.jpg"),
        "numbered-list": (f'<ol start="4"><li>{word}</li></ol>', f"4. {word}"),
        "indented-code": (f"<pre><code>if ready:\n    {word}()</code></pre>", f"\n    {word}()"),
        "hidden-text": (f"<p>{word}</p><p hidden>UNWANTED</p>", word),
    }
    for name, (content, wanted) in cases.items():
        file = f"exports/{name}.html"
        html = f'<!doctype html><nav>UNWANTED</nav><div id="clip">{content}</div><footer>UNWANTED</footer>'
        (folder / file).write_bytes(html.encode())
        yield {
            "id": name,
            "file": file,
            "url": f"https://fragments.example/cases/{name}",
            "format": "markdown",
            "must": [re.escape(wanted)],
            "must_not": ["UNWANTED"],
        }
