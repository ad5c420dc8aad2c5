"""usage: interrupt.py SIGNAL JUNIT COMMAND...

Sends SIGNAL to COMMAND once that has marked its JUNIT file as unfinished.
"""

import subprocess
import sys
import time
from pathlib import Path

name, junit, *command = sys.argv[1:]
process = subprocess.Popen([*command, "--junit", junit])
while not Path(junit).exists() or "not come to its end" not in Path(junit).read_text():
    time.sleep(0.05)
process.send_signal({"TERM": 15, "KILL": 9}[name])
code = process.wait()
sys.exit(128 - code if code < 0 else code)
