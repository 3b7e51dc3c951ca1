"""One run of `clip` or `extract` over what the user has named: its documents, its journal and its summary."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from clipwell.errors import ClipwellError
from clipwell.home import home
from clipwell.pipeline.batch import Job, Result, Value, run_batch
from clipwell.pipeline.discovery.settings import DiscoverySettings
from clipwell.pipeline.discovery.stream import DocumentStream
from clipwell.pipeline.journal import Journal, JournalError, JournalKeys, digest_of
from clipwell.pipeline.messages import format_count
from clipwell.pipeline.reader import SourceReader
from clipwell.pipeline.sources import Document, Failure


class Run:
    """Use it in a `with`. Only a block that ends without an error finishes the run; any other can be resumed."""

    def __init__(
        self,
        reader: SourceReader,
        discovery: DiscoverySettings,
        output: Path | None,
        job_settings: Callable[[], object],
        scheduler: str | None = None,
    ) -> None:
        """The `repr` of what `job_settings` returns must differ whenever the same page may give another result."""
        self.journal = Journal(partial(_make_journal_keys, reader, output, job_settings) if output else None)
        self.stream = DocumentStream(reader, replace(discovery, output_folder=output), self.journal)
        self.failures: list[str] = []
        self.name_count = 0
        self.page_count = 0
        self._scheduler = scheduler
        self._generators = ExitStack()
        """Those that hold threads or processes, which must end with the run."""
        self._can_resume = output is not None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        try:
            self._generators.close()
            if error is None:
                self.journal.finish()
        finally:
            self.journal.close()
        if isinstance(error, KeyboardInterrupt) and self._can_resume and self.stream.has_collections:
            raise ClipwellError("stopped; the same command goes on from here") from None
        if isinstance(error, JournalError):
            raise ClipwellError(str(error)) from None

    def documents(self, names: Sequence[str]) -> Iterator[Document | Failure]:
        self.name_count = len(names)
        return self._generators.enter_context(closing(self.stream.read(names)))

    def results(self, job: Job[Value], items: Iterable[Document | Failure]) -> Iterator[Result[Value]]:
        for result in self._generators.enter_context(closing(run_batch(job, items, self.journal, self._scheduler))):
            self.page_count += result.value is not None
            if result.error:
                self.failures.append(result.error)
            if result.left_out:
                self.stream.log.pass_over(result.left_out)
            yield result
        self.failures += self.stream.log.failures

    def summarize(self, counts: Mapping[str, int]) -> list[str]:
        """Return the last lines of a run that had a collection: what became of its pages, and each failure."""
        log = self.stream.log
        outcomes = Counter(counts) + Counter(failed=len(self.failures))
        details = ", ".join(f"{count:,} {outcome}" for outcome, count in outcomes.items())
        resumed = " (resumed)" if self.journal.is_resumed else ""
        lines = [f"left out {count:,}: {reason}" for reason, count in log.passed_over.items()]
        lines += log.notes
        lines.append(f"took {format_count(self.page_count, 'page')}{resumed}{f'; {details}' if details else ''}")
        return lines + [f"Error: {failure}" for failure in self.failures]


def _make_journal_keys(reader: SourceReader, output: Path, job_settings: Callable[[], object]) -> JournalKeys:
    credentials = reader.credentials
    secrets = [sorted(credentials.headers.items()), [(each.key, each.value) for each in credentials.cookies]]
    return JournalKeys(
        path=home() / "batches" / f"{digest_of(str(output.resolve()))[:32]}.sqlite3",
        fetching=digest_of(reader.render, secrets),
        working=digest_of(reader.url, job_settings()),
    )
