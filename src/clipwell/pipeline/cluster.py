"""Workers on a Dask cluster. This needs the `dask` extra, here and on each worker."""

import pickle
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from clipwell.errors import ClipwellError
from clipwell.pipeline import workers
from clipwell.pipeline.workers import Work, Workers

try:
    from distributed import Client, WorkerPlugin
except ImportError:
    raise ClipwellError("--scheduler needs Dask; in clipwell's folder, run: pip install '.[dask]'") from None

CONNECT_SECONDS = 10
WORKER_SECONDS = 60


class _Installer(WorkerPlugin):
    """Gives the work to every worker, also to one that joins later."""

    def __init__(self, key: str, work: Work) -> None:
        self.name = key
        self._pickled_work = pickle.dumps(work)  # or the scheduler would need clipwell's state to open it

    def setup(self, worker: Any) -> None:
        workers.install(self.name, pickle.loads(self._pickled_work))

    def teardown(self, worker: Any) -> None:
        workers.uninstall(self.name)


@contextmanager
def on_cluster(work: Work, address: str) -> Iterator[Workers]:
    """Dask gives the tasks of a worker that dies to another."""
    key = f"clipwell-{uuid.uuid4().hex}"
    with _connect(address) as client:
        try:
            client.wait_for_workers(1, WORKER_SECONDS)
            client.register_plugin(_Installer(key, work))
        except TimeoutError:
            raise ClipwellError(f"the scheduler at {address} has no workers") from None
        except (ImportError, AttributeError, TypeError):
            raise ClipwellError("the scheduler and its workers need the same version of clipwell as this") from None
        executor = client.get_executor(pure=False)
        try:
            yield Workers(
                partial(executor.submit, workers.run_installed, key), sum(client.nthreads().values()) or 1, True
            )
        finally:
            executor.shutdown(wait=False)
            with suppress(OSError):
                client.unregister_worker_plugin(key)


def _connect(address: str) -> Any:
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError):
        raise ClipwellError(f"no Dask scheduler answers at {address}") from None
