"""clipwell evaluate"""

import json
from pathlib import Path

import click

from clipwell.cli.messages import print_note
from clipwell.home import home
from clipwell.pipeline.evaluation import Evaluation, evaluate_clips, list_learned_files
from clipwell.recommend.evaluation import Scores
from clipwell.recommend.store import ClipStore

# By the key that each table has in JSON.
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
    evaluation = evaluate_clips(files or list_learned_files(ClipStore(home())), print_note, with_area=area)
    if format_name == "json":
        _print_json(evaluation)
    else:
        _print_text(evaluation)


def _make_tables(evaluation: Evaluation) -> dict[str, dict[str, Scores]]:
    """Return the rows of each table, by their labels."""
    tables = {"methods": evaluation.methods_by_words}
    if evaluation.methods_by_area:
        tables["methods_by_area"] = evaluation.methods_by_area
    tables["occupancy_weights"] = {f"{weight:g}": scores for weight, scores in evaluation.occupancy_weights.items()}
    return tables


def _print_json(evaluation: Evaluation) -> None:
    fields: dict[str, object] = {}
    for key, rows in _make_tables(evaluation).items():
        fields[key] = {label: scores._asdict() for label, scores in rows.items()}
    fields["best_occupancy_weight"] = f"{evaluation.best_occupancy_weight:g}"
    click.echo(json.dumps(fields))


def _print_text(evaluation: Evaluation) -> None:
    for key, rows in _make_tables(evaluation).items():
        click.echo(f"{HEADINGS[key]:10}{'precision':>10}{'recall':>10}{'F1':>10}")
        for label, scores in rows.items():
            percentages = "".join(f"{100 * score:10.1f}" for score in scores)
            click.echo(f"{label:10}{percentages}")
        click.echo()
    click.echo(f"The best λ is {evaluation.best_occupancy_weight:g}.")
