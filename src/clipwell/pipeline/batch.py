"""Running one job on the documents of many sources, and giving the results in their order."""

import zlib
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent import futures
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, islice
from typing import Generic, Protocol, TypeVar

from clipwell.errors import ClipwellError
from clipwell.page import Page
from clipwell.pipeline import workers
from clipwell.pipeline.journal import Journal
from clipwell.pipeline.messages import describe_error
from clipwell.pipeline.sources import Document, Failure, Source

Value = TypeVar("Value")
Value_co = TypeVar("Value_co", covariant=True)

# Processes are worth starting for this many documents.
MIN_DOCUMENTS_FOR_PROCESSES = 10
# Saved pages go to another process this many at a time.
CHUNK_SIZE = 8
CHUNKS_PER_WORKER = 3


class LeftOutError(ClipwellError):
    """A page of a collection that is not of the kind that the job is for. The message says what it is."""


class Job(Protocol[Value_co]):
    """What is done with each document. It is pickled to reach other processes."""

    @property
    def is_sequential(self) -> bool:
        """Whether a document needs what the one before it has taught."""

    @property
    def is_io_bound(self) -> bool:
        """Whether it mostly waits, as for pictures."""

    def for_other_machines(self) -> "Job[Value_co]":
        """Return it with all that it would read from the data folder."""

    def run(self, document: Document, notes: list[str]) -> Value_co: ...


@dataclass(frozen=True)
class Result(Generic[Value]):
    source: Source
    value: Value | None
    notes: list[str] = field(default_factory=list)
    error: str = ""
    """Why it has no value, in a line that names the source."""
    left_out: str = ""
    """Why it has none, if that is no failure."""

    @classmethod
    def of_failure(cls, source: Source, error: Exception, notes: list[str]) -> "Result[Value]":
        message = describe_error(error)
        return cls(
            source, None, notes, message if message.startswith(f"{source.label}: ") else f"{source.label}: {message}"
        )


def run_batch(
    job: Job[Value], items: Iterable[Document | Failure], journal: Journal, scheduler: str | None = None
) -> Generator[Result[Value], None, None]:
    """Yield the result of each item. One that fails stops no other, and one that a stopped run has done is not done again."""
    remaining = iter(items)
    first_items = list(islice(remaining, MIN_DOCUMENTS_FOR_PROCESSES))
    with _choose_workers(job, first_items, scheduler) as chosen:
        yield from _Dispatcher(chosen, journal).run(chain(_drain(first_items), remaining))


def _drain(items: list[Document | Failure]) -> Iterator[Document | Failure]:
    while items:
        yield items.pop(0)


def _choose_workers(
    job: Job[Value], first_items: list[Document | Failure], scheduler: str | None
) -> AbstractContextManager[workers.Workers]:
    work = partial(_run_chunk, job)
    if job.is_sequential:
        return workers.in_this_thread(work)
    if scheduler:
        from clipwell.pipeline.cluster import on_cluster  # noqa: PLC0415 - an extra

        return on_cluster(partial(_run_chunk, job.for_other_machines()), scheduler)
    # Fetched pages come no faster than a thread can work on them, and their stylesheets are loaded once for all threads.
    if len(first_items) > 1 and (job.is_io_bound or any(each.source.is_fetched for each in first_items)):
        return workers.in_threads(work)
    if len(first_items) == MIN_DOCUMENTS_FOR_PROCESSES and workers.count_processes() > 1:
        return workers.in_processes(work)
    return workers.in_this_thread(work)


def _run_chunk(job: Job[Value], documents: list[Document]) -> list[Result[Value]]:
    return [_run_job(job, document) for document in documents]


def _run_job(job: Job[Value], document: Document) -> Result[Value]:
    notes: list[str] = []
    try:
        return Result(document.source, job.run(document, notes), notes)
    except LeftOutError as reason:
        return Result(document.source, None, notes, left_out=str(reason))
    except (ClipwellError, OSError) as error:
        return Result.of_failure(document.source, error, notes)
    except Exception as error:  # one strange page must not keep a long run from ever ending
        if not document.source.is_listed:
            raise
        return Result.of_failure(document.source, ClipwellError(f"clipwell failed on it: {error!r}"), notes)


@dataclass(frozen=True)
class _Chunk(Generic[Value]):
    sources: list[Source]
    keys: list[str | None]
    """Under which the results are to be kept in the journal."""
    future: "futures.Future[list[Result[Value]]]"


class _Dispatcher(Generic[Value]):
    """Keeps the workers busy, with only a few documents on their way at any time."""

    def __init__(self, chosen: workers.Workers, journal: Journal) -> None:
        self._workers = chosen
        self._journal = journal
        self._unsent: list[tuple[Document, str | None]] = []
        self._sent: deque[_Chunk[Value]] = deque()

    def run(self, items: Iterable[Document | Failure]) -> Iterator[Result[Value]]:
        for index, item in enumerate(items):
            if isinstance(item, Failure):
                self._add_finished(Result.of_failure(item.source, item.error, []))
            else:
                self._add(replace(item, index=index))
            while self._sent and (
                len(self._sent) > CHUNKS_PER_WORKER * self._workers.count or self._sent[0].future.done()
            ):
                yield from self._collect()
        self._send()
        while self._sent:
            yield from self._collect()

    def _add(self, document: Document) -> None:
        key = _key_of(document) if document.source.is_listed else None
        if key and (result := self._journal.load_result(key)):
            self._add_finished(result)
            return
        self._unsent.append((document, key))
        if len(self._unsent) >= CHUNK_SIZE or document.source.is_fetched or not self._workers.is_remote:
            self._send()

    def _add_finished(self, result: Result[Value]) -> None:
        self._send()
        future: futures.Future[list[Result[Value]]] = futures.Future()
        future.set_result([result])
        self._sent.append(_Chunk([result.source], [None], future))

    def _send(self) -> None:
        if not self._unsent:
            return
        documents = [document for document, _ in self._unsent]
        try:
            future = self._workers.submit(documents)
        except futures.BrokenExecutor:
            raise _workers_lost() from None
        self._sent.append(_Chunk([each.source for each in documents], [key for _, key in self._unsent], future))
        self._unsent = []

    def _collect(self) -> list[Result[Value]]:
        chunk = self._sent.popleft()
        try:
            results = chunk.future.result()
        except (futures.BrokenExecutor, futures.CancelledError):
            raise _workers_lost() from None
        except Exception as error:
            if type(error).__name__ != "KilledWorker":  # Dask's, for a task on which several workers have died
                raise
            return [Result.of_failure(each, ClipwellError("the workers died on it"), []) for each in chunk.sources]
        for key, result in zip(chunk.keys, results, strict=True):
            if key and not result.error:
                self._journal.save_result(key, result)
        return results


def _workers_lost() -> ClipwellError:
    return ClipwellError("the workers were lost, perhaps for want of memory; run the command again to resume")


def _key_of(document: Document) -> str:
    content = document.content
    data = content.tree.source.encode(errors="replace") if isinstance(content, Page) else content.data
    return f"{zlib.crc32(data)} {len(data)} {document.index} {document.source.label!a}"
