"""Leaves a process of each kind, lists them in the file CHILDREN, and hangs on a bad case."""

import os
import subprocess
import sys
import time
from pathlib import Path

from protocol import hang, serve

SLEEP = """
import os, signal, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
print(os.getpid(), file=open(sys.argv[1], "a"), flush=True)
time.sleep(600)
"""
QUIET = "stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL"
BARE = (
    "env={key: os.environ[key] for key in ('SYSTEMROOT', 'LD_LIBRARY_PATH') if key in os.environ}"
)
KINDS = [
    "",
    QUIET,
    f"{QUIET}, {BARE}",
    "start_new_session=True",
    f"start_new_session=True, {QUIET}",
]
if sys.platform == "linux":
    KINDS.append(f"start_new_session=True, {BARE}")

sleeper = [sys.executable, "-Sc", SLEEP, os.environ["CHILDREN"]]
orphans = "".join(
    f"subprocess.Popen({sleeper}, stdin=subprocess.DEVNULL, {kind})\n" for kind in KINDS
)
subprocess.run([sys.executable, "-Sc", f"import os, subprocess\n{orphans}"], check=True)
subprocess.Popen(sleeper, stdin=subprocess.DEVNULL)

children = Path(os.environ["CHILDREN"])
while not children.exists() or len(children.read_text().split()) <= len(KINDS):
    time.sleep(0.01)
children.with_suffix(".ready").touch()
serve(hang)
