"""Every benchmark, one after another. It takes over an hour.

python -m benchmarks CORPUS
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

corpus = sys.argv[1]
yardstick = [[Path(corpus).parent / "yardstick", job] for job in ("crowd", "cold", "track", "watch", "mine", "export")]
on_corpus = "recommending tracking command_line exporting sweep server checking boards extension operating".split()
ours = [[name] for name in ("mining", "original_look", "growth", "limits")] + [[name, corpus] for name in on_corpus]
fuzzing = [["fuzzing", reader] for reader in ("clip", "rule", "transactions", "bookmarks", "archive")]
failed = []


def run(*command):
    print("\n#", *command, flush=True)
    if subprocess.run([sys.executable, *command], check=False).returncode:
        failed.append(" ".join(map(str, command)))


def run_ours(benchmark):
    run("-m", f"benchmarks.{benchmark[0]}", *benchmark[1:])


for command in yardstick:
    run(*command)
for benchmark in ours:
    run_ours(benchmark)
with ThreadPoolExecutor(os.cpu_count()) as pool:  # these are not timed
    pool.map(run_ours, fuzzing)
sys.exit(f"These failed: {', '.join(failed)}" if failed else 0)
