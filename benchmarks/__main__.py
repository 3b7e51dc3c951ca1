"""Every benchmark, one after another. It takes over an hour.

python -m benchmarks CORPUS
"""

import subprocess
import sys
from pathlib import Path

corpus = sys.argv[1]
yardstick = [[Path(corpus).parent / "yardstick", job] for job in ("crowd", "cold", "track", "mine", "export")]
on_corpus = "recommending tracking command_line exporting sweep server boards extension operating".split()
ours = [[name] for name in ("mining", "original_look", "limits")] + [[name, corpus] for name in on_corpus]
fuzzing = [["fuzzing", reader] for reader in ("clip", "rule", "transactions", "bookmarks", "archive")]
failed = []
for command in yardstick + [["-m", f"benchmarks.{name}", *rest] for name, *rest in ours + fuzzing]:
    print("\n#", *command, flush=True)
    if subprocess.run([sys.executable, *command], check=False).returncode:
        failed.append(" ".join(map(str, command)))
sys.exit(f"These failed: {', '.join(failed)}" if failed else 0)
