"""Running a parser in a process of its own, so that no file can take more than a limit of time and memory."""

import json
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from clipwell.errors import InputError

MAX_SECONDS = 30
MAX_MEMORY_BYTES = 1 << 30
MAX_RESULT_BYTES = 50_000_000


def run_parser(module: str, data: bytes, noun: str, *arguments: str) -> Any:
    """Run a module that calls `serve_parser`, and return its result. `noun` is what messages call the data."""
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", module, *arguments],
            input=data,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            timeout=MAX_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"this {noun} takes longer to read than the limit of {MAX_SECONDS} seconds") from None
    if child.returncode:
        raise InputError(f"this {noun} is damaged")
    answer = json.loads(child.stdout)
    if "problem" in answer:
        raise InputError(f"this {noun} {answer['problem']}")
    return answer["result"]


def serve_parser(parse: Callable[..., object]) -> None:
    """Pass standard input and the arguments to `parse`, and print its result as JSON.

    To refuse the data, `parse` raises an `InputError` whose message follows "this PDF", such as "needs a password".
    """
    _limit_resources()
    try:
        answer = json.dumps({"result": parse(sys.stdin.buffer.read(), *sys.argv[1:])})
    except InputError as error:
        answer = json.dumps({"problem": str(error)})
    except MemoryError:
        answer = json.dumps({"problem": f"takes more memory to read than the limit of {MAX_MEMORY_BYTES >> 30} GB"})
    if len(answer) > MAX_RESULT_BYTES:
        answer = json.dumps({"problem": f"has more text than the limit of {MAX_RESULT_BYTES // 1_000_000} MB"})
    print(answer)


def _limit_resources() -> None:
    """Limit this process's memory, and its processor time in case its parent dies. Only Linux enforces both."""
    if sys.platform == "linux":
        import resource  # noqa: PLC0415 - Windows has none

        for kind, limit in ((resource.RLIMIT_AS, MAX_MEMORY_BYTES), (resource.RLIMIT_CPU, 2 * MAX_SECONDS)):
            with suppress(ValueError):  # the limit that it inherited is lower
                resource.setrlimit(kind, (limit, limit))
