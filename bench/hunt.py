"""Runs a campaign from nothing, and prints what it found and the memory it took."""

import json
import re
import subprocess
import time
from pathlib import Path

from common import ROOT, make_parser, summarize


def get_megabytes(process: int) -> int:
    """Of a process and all under it, with shared pages counted once."""
    try:
        proc = Path(f"/proc/{process}")
        own = re.findall(r"(?m)^Pss: +(\d+)", (proc / "smaps_rollup").read_text())
        children = (proc / f"task/{process}/children").read_text().split()
    except OSError:
        return 0
    return sum(map(int, own)) // 1024 + sum(get_megabytes(int(c)) for c in children)


def main() -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--minutes", type=int, default=20)
    parser.add_argument("--out", type=Path, required=True, help="a new folder")
    arguments = parser.parse_args()
    program = arguments.build / "bin" / "regionfuzz"
    arguments.out.mkdir()
    summary = arguments.out / "summary.json"
    campaign = subprocess.Popen(
        [program, "fuzz", "--no-baseline", "--jobs=2", f"--time={arguments.minutes}m",
         "--out", arguments.out, "--json", summary],
        stdout=subprocess.DEVNULL,
    )
    samples = []
    while campaign.poll() is None:
        samples.append(get_megabytes(campaign.pid))
        time.sleep(5)
    minutes = [sorted(samples[at: at + 12]) for at in range(0, len(samples), 12)]
    print("MB of both jobs, median by minute:", *(m[len(m) // 2] for m in minutes))
    print("peak:", max(samples))

    run = json.loads(summary.read_text())
    found = {finding["id"] for finding in run["findings"]}
    miscompiles = sum(finding["kind"] == "miscompile" for finding in run["findings"])
    print(f"{run['checks']} checks, {len(found)} findings, {miscompiles} miscompiles")
    share, name = min((s["changed"] / s["checks"], s["name"]) for s in run["subjects"])
    print(f"fires least: {name}, {share:.0%}")
    cases = sorted((ROOT / "corpus" / "regressions").glob("*.mlir"))
    met = 0
    for case in cases:
        pipeline = re.findall(r"(?m)^// pipeline: (.*)", case.read_text())[0]
        replay = summarize(program, "replay", case, f"--pass-pipeline={pipeline}")
        if any(finding["id"] in found for finding in replay["findings"]):
            met += 1
        else:
            print("not found under its id:", case.stem)
    print(f"{met} of {len(cases)} regressions found")


if __name__ == "__main__":
    main()
