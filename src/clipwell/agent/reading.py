"""Clipping and extracting for an agent, with the jobs that the command line runs."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from clipwell.agent.paging import Pager, to_printable
from clipwell.agent.results import ClipResult, JsonRow, RowsResult
from clipwell.dom.metadata import without_password
from clipwell.errors import ClipwellError, InputError
from clipwell.export import Layout
from clipwell.home import home
from clipwell.page import Row, Selection, Value
from clipwell.pipeline.batch import Result
from clipwell.pipeline.clip_job import ClipJob
from clipwell.pipeline.extract_job import ExtractJob, SourceRows
from clipwell.pipeline.output import OutputSettings
from clipwell.pipeline.reader import SourceReader
from clipwell.pipeline.sources import Document, Failure, Source
from clipwell.recommend.store import ClipStore

BASIS_NAMES: dict[str | None, Any] = {None: "selectors", "own": "taught", "rule": "site_rule", "page": "automatic"}
# Below this, the picker too calls a suggestion a guess.
MIN_SURE_CONFIDENCE = 0.5
MAX_TITLE_LENGTH = 300


@dataclass(frozen=True)
class ClipRequest:
    url: str
    keep: tuple[str, ...]
    drop: tuple[str, ...]


def to_source(reader: SourceReader, url: str) -> Source:
    """Return the source for a web address. Refuse all else that the command line would take, such as a file."""
    if not url.lower().startswith(("http://", "https://")):
        raise InputError("only addresses that start with http:// or https:// can be read")
    return reader.name_source(url)


def make_clip_job(
    reader: SourceReader, request: ClipRequest, *, links: bool = True, save_path: Path | None = None
) -> ClipJob:
    """Return a job that writes JSON, uses what the user has taught by now, and learns nothing."""
    settings = OutputSettings(
        format_name="json",
        path=None,
        is_folder=False,
        layout=Layout(),
        front_matter=False,
        save_images=False,
        title=None,
        links=links,
    )
    return ClipJob(
        store=ClipStore(home()),
        reader=reader,
        settings=settings,
        keep=request.keep,
        drop=request.drop,
        method="auto",
        max_pages=1,
        save_path=save_path,
        should_learn=False,
        has_one_source=True,
        always_refuses_walls=True,
    )


def clip_page(reader: SourceReader, pager: Pager, request: ClipRequest, *, links: bool) -> ClipResult:
    document = reader.read(to_source(reader, request.url))
    notes: list[str] = []
    clipped = make_clip_job(reader, request, links=links).run(document, notes)
    record = json.loads(clipped.output.text)
    page = document.parse()
    confidence = record.get("confidence")
    is_guess = confidence is not None and confidence < MIN_SURE_CONFIDENCE
    markdown, rest = pager.cut_text(record["markdown"])
    return ClipResult(
        url=without_password(page.url or request.url),
        title=_shorten_title(record["title"] or ""),
        basis=BASIS_NAMES[record.get("basis")],
        confidence=confidence,
        is_unsure=is_guess or bool(record.get("missing")),
        notes=reword_notes(notes),
        next_url=page.next_url and without_password(page.next_url),
        markdown=markdown,
        more=rest,
    )


def extract_rows(
    reader: SourceReader,
    pager: Pager,
    urls: Sequence[str],
    selectors: Mapping[str, str],
    examples: Sequence[Selection],
    *,
    many: bool,
    max_pages: int,
) -> RowsResult:
    """Return one table for all the URLs, with the failures beside it. If there are no rows, raise an InputError."""
    sources = [to_source(reader, url) for url in urls]
    job = ExtractJob(reader, selectors, examples, many=many, max_pages=max_pages)
    results = [_extract_one(job, item, max_pages) for item in job.take_example(_read_all(reader, sources))]
    all_failures = (result.value.failure if result.value else result.error for result in results)
    failures = [to_printable(without_password(failure)) for failure in all_failures if failure]
    names, rows = job.make_table(results)
    if not rows:
        raise InputError("; ".join(failures))
    notes = [note for result in results for note in result.notes]
    if not (selectors or examples):
        notes.append("the rows and the columns' names were guessed; to choose them, give fields")
    first_rows, rest = pager.cut_rows([_row_to_json(row, names) for row in rows])
    return RowsResult(
        columns=names, rows=first_rows, row_count=len(rows), more=rest, failures=failures, notes=reword_notes(notes)
    )


def reword_notes(notes: Sequence[str]) -> list[str]:
    """Return the pipeline's notes with a tool's argument in place of the command line's option."""
    return [to_printable(note).replace("--many", "many=true") for note in notes]


def _read_all(reader: SourceReader, sources: Sequence[Source]) -> Iterator[Document | Failure]:
    for source in sources:
        try:
            yield reader.read(source)
        except ClipwellError as error:
            yield Failure(source, error)


def _extract_one(job: ExtractJob, item: Document | Failure, max_pages: int) -> Result[SourceRows]:
    if isinstance(item, Failure):
        return Result.of_failure(item.source, item.error, [])
    notes: list[str] = []
    try:
        source_rows = job.run(item, notes)
    except ClipwellError as error:
        return Result.of_failure(item.source, error, notes)
    if max_pages == 1 and item.parse().next_url:
        notes.append(f"{item.source.label}: it has a next page; to follow that, give a higher number of pages")
    return Result(item.source, source_rows, notes)


def _row_to_json(row: Row, names: Sequence[str]) -> JsonRow:
    values = {name: row.get(name) for name in names}
    return {name: _value_to_json(value) if value else None for name, value in values.items()}


def _value_to_json(value: Value) -> dict[str, Any]:
    """Return a value without what is empty or only repeats its text, since an agent pays for each word."""
    cell = value.to_json()
    del cell["type"]
    if cell["value"] == cell["text"]:
        del cell["value"]
    return {name: each for name, each in cell.items() if each is not None}


def _shorten_title(title: str) -> str:
    return to_printable(title if len(title) <= MAX_TITLE_LENGTH else f"{title[:MAX_TITLE_LENGTH]}…")
