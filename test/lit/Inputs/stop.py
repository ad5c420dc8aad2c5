"""usage: stop.py SIGNAL COMMAND...

Sends SIGNAL to COMMAND once it has a child process, and exits with its code. Fails
if a process or a file in TMPDIR outlives it. bench/stopping.py has the times.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def list_marked(mark):
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            if mark.encode() in (folder / "environ").read_bytes():
                yield folder.name
        except OSError:
            pass


with tempfile.TemporaryDirectory() as scratch:
    command = subprocess.Popen(sys.argv[2:], env={**os.environ, "TMPDIR": scratch})
    while len(list(list_marked(scratch))) < 2 and command.poll() is None:
        time.sleep(0.05)
    time.sleep(1)
    if sys.argv[1] != "NONE":
        command.send_signal(signal.Signals["SIG" + sys.argv[1]])
    code = command.wait(timeout=120)
    for _ in range(100):
        if not list(list_marked(scratch)):
            break
        time.sleep(0.1)
    assert not list(list_marked(scratch)) and not os.listdir(scratch)
sys.exit(code if code >= 0 else 100)
