"""What the benchmarks share."""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Optional

ROOT = Path(__file__).resolve().parent.parent
LLVM = Path(os.environ.get("LLVM_BIN", "/usr/lib/llvm-22/bin"))

Summary = dict[str, Any]


def make_parser(description: Optional[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    return parser


def summarize(
    program: Path, *arguments: object, env: Optional[dict[str, str]] = None
) -> Summary:
    """Runs a command of regionfuzz with no baseline, and returns its summary."""
    with tempfile.TemporaryDirectory() as scratch:
        words = [str(word) for word in (program, *arguments)]
        words += ["--no-baseline", "--json", "-"]
        if "--out" not in words:
            words += ["--out", scratch]
        done = subprocess.run(
            words, capture_output=True, text=True, env={**os.environ, **(env or {})}
        )
    if not done.stdout:
        raise SystemExit(done.stderr)
    summary: Summary = json.loads(done.stdout)
    return summary


def time_first_finding(
    program: Path,
    options: list[str],
    cases: int,
    limit: int,
    env: Optional[dict[str, str]] = None,
) -> Optional[tuple[int, float]]:
    """Doubles the `cases` of `check` until it finds something, up to `limit`.

    Returns that number, and the seconds that the run took to its first finding,
    reduction included.
    """
    while cases <= limit:
        run = summarize(program, "check", "--cases", cases, *options, env=env)
        if run["findings"]:
            first = min(finding["firstSeen"] for finding in run["findings"])
            return cases, first - run["started"]
        cases *= 2
    return None
