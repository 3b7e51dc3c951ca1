"""clipwell evaluate"""

import json
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from clipwell.cli.messages import count, say
from clipwell.errors import ClipwellError, InputError
from clipwell.home import home
from clipwell.page import Page, Selection
from clipwell.recommend import METHODS, MiningSettings, site_of
from clipwell.recommend.evaluation import (
    Measure,
    Scores,
    average,
    by_area,
    by_occupancy_weight,
    by_words,
    leave_one_out,
)
from clipwell.recommend.store import ClipStore

HEADINGS = {"methods": "by words", "methods_by_area": "by area", "occupancy_weights": "cic at λ"}


@click.command()
@click.argument("files", metavar="[FILE.clip]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--format", "format_name", type=click.Choice(["text", "json"], case_sensitive=False), default="text")
@click.option(
    "--area/--no-area",
    default=True,
    help="Also score by rendered area, if there is a browser. It loads the pages' styles and images.",
)
def evaluate(files: tuple[Path, ...], format_name: str, area: bool) -> None:
    """Score each way of recommending on your own clips.

    Each clip in turn is left out and recommended from the site's others, and the two are compared. With no files,
    the learned clips are used.
    """
    store, by_site = ClipStore(home()), defaultdict(list)
    for clip in map(Selection.load, files or [path for site in store.sites() for path in store.files(site)]):
        by_site[site_of(clip.page.address)].append(clip)
    sites = [clips for clips in by_site.values() if len(clips) > 1]
    if not sites:
        raise InputError("evaluating needs two clips or more of one site; teach some with 'clipwell clip --learn'")
    say(f"Leaving out each of {count(sum(map(len, sites)), 'clip')} of {count(len(sites), 'site')}.")
    weights = by_occupancy_weight(sites)
    best = max(weights, key=lambda weight: (weights[weight].f1, weight == MiningSettings.occupancy_weight))
    tables = {"methods": _by_method(sites, by_words)}
    if area and (areas := _areas([clip.page for clips in sites for clip in clips])):
        tables["methods_by_area"] = _by_method(sites, by_area(areas))
    tables["occupancy_weights"] = {f"{weight:g}": scores for weight, scores in weights.items()}
    if format_name == "json":
        scores = {name: {key: each._asdict() for key, each in table.items()} for name, table in tables.items()}
        click.echo(json.dumps({**scores, "best_occupancy_weight": f"{best:g}"}))
        return
    for key, table in tables.items():
        click.echo(f"{HEADINGS[key]:10}{'precision':>10}{'recall':>10}{'F1':>10}")
        for name, row in table.items():
            click.echo(f"{name:10}" + "".join(f"{100 * value:10.1f}" for value in row))
        click.echo()
    click.echo(f"The best λ is {best:g}.")


def _by_method(sites: list[list[Selection]], measure: Measure) -> dict[str, Scores]:
    return {
        method: average(each for clips in sites for each in leave_one_out(clips, method, measure=measure))
        for method in METHODS
    }


def _areas(pages: list[Page]) -> dict[Page, list[float]] | None:
    from clipwell.fetch import Browser  # noqa: PLC0415 - slow to import

    try:
        with Browser() as browser, ThreadPoolExecutor() as pool:
            return dict(zip(pages, pool.map(browser.areas, pages), strict=True))
    except ClipwellError as error:
        say(f"Not scoring by area: {error}")
        return None
