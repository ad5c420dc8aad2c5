"""Kills a campaign at random moments, and checks that it loses nothing."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from common import make_parser


def read_findings(out: str) -> dict[Path, bytes]:
    return {
        path: path.read_bytes()
        for path in Path(out).glob("findings/[!.]*/*")
        if not path.name.startswith(".")
    }


def count_runs(out: str) -> int:
    return len(list(Path(out).glob("runs/[!.]*.json")))


def count_processes(out: str) -> int:
    # This script may have the folder among its own arguments.
    words = f"fuzz\0--out\0{out}\0".encode()
    count = 0
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            count += words in path.read_bytes()
        except OSError:
            continue
    return count


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--out", type=Path, help="resumes this campaign, not a new one")
    arguments = parser.parse_args()
    program = arguments.build / "bin" / "regionfuzz"
    moments = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        out = str(arguments.out or folder)
        fuzz = [program, "fuzz", "--out", out, "--jobs=2", "--no-baseline"]
        stored = read_findings(out)
        for _ in range(arguments.kills):
            runs = count_runs(out)
            campaign = subprocess.Popen(fuzz, stderr=subprocess.DEVNULL)
            while campaign.poll() is None and (
                count_runs(out) == runs or not read_findings(out)
            ):
                time.sleep(0.05)
            time.sleep(moments.uniform(0.1, 3))
            if campaign.poll() is not None:
                sys.exit("the campaign did not resume")
            campaign.kill()
            campaign.wait()
            for _ in range(300):
                if count_processes(out) == 0:
                    break
                time.sleep(0.1)
            else:
                sys.exit("a worker was left running")
            now = read_findings(out)
            if not stored.items() <= now.items():
                sys.exit("a stored finding was lost or changed")
            stored = now
            subprocess.run([program, "report", out], capture_output=True, check=True)
        findings = {path.parent for path in stored}
        for finding in findings:
            for name in ("case.mlir", "original.mlir", "finding.json", "report.md"):
                if not stored.get(finding / name):
                    sys.exit(f"{finding} is half written")
        print(f"{arguments.kills} kills: {len(findings)} findings, all whole")


if __name__ == "__main__":
    main()
