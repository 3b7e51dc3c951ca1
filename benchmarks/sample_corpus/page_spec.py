"""Everything that decides one version of one generated page."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from benchmarks.sample_corpus import prose
from benchmarks.sample_corpus.design import Design


@dataclass(frozen=True)
class PageSpec:
    site: str
    type: str
    """What the site's pages hold, such as "recipe"."""
    design: Design
    number: int = 0
    """Which of the site's pages it is."""
    revision: int = 0
    """A later revision has new prices, teasers and posts, and the same names and articles."""

    @property
    def url(self) -> str:
        return f"https://{self.site}/{self.type}/{self.number}"

    @property
    def title(self) -> str:
        random = self.page_random("title")
        if self.type in ("product", "recipe", "listing"):
            return f"{prose.write_name(random)} {prose.write_noun_phrase(random)}"
        return prose.write_headline(random)

    def site_random(self, part: str) -> Random:
        """Return the generator for a part that is the same on all of the site's pages."""
        return Random(f"{self.site}/{part}")

    def page_random(self, part: str) -> Random:
        """Return the generator for a part that is the same in all revisions of the page."""
        return Random(f"{self.url}/{part}")

    def revision_random(self, part: str) -> Random:
        """Return the generator for a part that changes with each revision."""
        return Random(f"{self.url}/{self.revision}/{part}")

    def price(self, item: str) -> float:
        return self.revision_random(f"price of {item}").randrange(300, 40_000) / 100

    def write_price(self, amount: float) -> str:
        return prose.write_price(amount, self.site_random("currency").choice("$£€"))

    def revised(self) -> Self:
        return replace(self, revision=self.revision + 1)

    def redesigned(self) -> Self:
        return replace(self, design=Design(f"{self.design.seed}/redesign"))


def make_site_specs(seed: int, purpose: str, types: list[str], count: int) -> list[PageSpec]:
    """Return the first page of each of `count` new sites, which take the types in turn."""
    specs = []
    for number in range(count):
        name = prose.write_name(Random(f"{seed}/{purpose}/{number}")).lower()
        site = f"{name}-{purpose}-{seed}-{number}.example"
        specs.append(PageSpec(site, types[number % len(types)], Design(site)))
    return specs
