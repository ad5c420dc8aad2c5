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


def count_processes(out: str) -> int:
    count = 0
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            count += out.encode() in path.read_bytes()
        except OSError:
            continue
    return count


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--kills", type=int, default=20)
    arguments = parser.parse_args()
    program = arguments.build / "bin" / "regionfuzz"
    moments = random.Random(1)
    with tempfile.TemporaryDirectory() as out:
        fuzz = [program, "fuzz", "--out", out, "--jobs=2", "--subject=mlir/affine-*"]
        stored: dict[Path, bytes] = {}
        for _ in range(arguments.kills):
            campaign = subprocess.Popen(fuzz, stderr=subprocess.DEVNULL)
            while not read_findings(out) and campaign.poll() is None:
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
        for folder in {path.parent for path in stored}:
            for name in ("case.mlir", "original.mlir", "finding.json", "report.md"):
                if not stored.get(folder / name):
                    sys.exit(f"{folder} is half written")
        count = len({path.parent for path in stored})
        print(f"{arguments.kills} kills: {count} findings, all whole")


if __name__ == "__main__":
    main()
