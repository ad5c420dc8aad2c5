"""usage: baseline.py SUMMARY FAULTS

Holds the SUMMARY of a replay of findings to their facts, and to the list of FAULTS.
"""

import json
import sys
from pathlib import Path

files = json.loads(Path(sys.argv[1]).read_text())["files"]
listed = Path(sys.argv[2]).read_text()
strays = []
for file in files:
    facts = json.loads(Path(file["file"]).with_name("finding.json").read_text())
    assert facts["id"] in listed, file
    assert file["status"] != "unreadable", file
    if file["findings"] != [facts["id"]]:
        strays.append(file)
        is_flaky = facts["reproduced"] < facts["attempts"]
        assert is_flaky or facts["kind"] in ("crash", "invalid-ir"), file
assert len(files) > 100 and len(strays) <= 8, strays
