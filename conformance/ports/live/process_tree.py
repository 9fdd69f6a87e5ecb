"""Finding and ending every process that a launch gave rise to.

Parentage alone loses those whose parent has gone. So a process also belongs to the tree if it
inherited the launch's mark (an environment variable), its session, or one of its output pipes.
"""

import os
import sys
import time
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

import psutil

_GRACE = 0.5
"""Seconds between the request to end, which `docker run` passes on, and the kill."""
_GIVE_UP = 5.0


class ProcessTree(NamedTuple):
    """A launch's processes. `pipes` holds inode numbers. No member is older than `since`."""

    mark: str
    leader: int
    pipes: list[int]
    since: float


def end(tree: ProcessTree) -> None:
    start = time.monotonic()
    members: set[psutil.Process] = set()
    asked: set[psutil.Process] = set()
    while members := _members(tree, members):
        waited = time.monotonic() - start
        if waited > _GIVE_UP:
            return
        for member in members:
            with suppress(psutil.Error):
                if waited > _GRACE:
                    member.kill()
                elif member not in asked:
                    member.terminate()
        asked |= members
        time.sleep(0.01)


def _members(tree: ProcessTree, known: set[psutil.Process]) -> set[psutil.Process]:
    found = []
    children = defaultdict(list)
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):
            process = psutil.Process(pid)
            if process.create_time() >= tree.since and process.status() != psutil.STATUS_ZOMBIE:
                children[process.ppid()].append(process)
                if process in known or _belongs(process, tree):
                    found.append(process)
    for parent in found:  # The list grows, generation by generation.
        # Windows keeps a dead parent's number, which a younger process may have since been given.
        born = parent.create_time()
        found += [child for child in children.pop(parent.pid, []) if child.create_time() >= born]
    return set(found)


def _belongs(process: psutil.Process, tree: ProcessTree) -> bool:
    if sys.platform != "win32":
        with suppress(OSError):
            if os.getsid(process.pid) == tree.leader:
                return True
    if sys.platform == "linux":
        for stream in (1, 2):
            with suppress(OSError):
                target = os.readlink(f"/proc/{process.pid}/fd/{stream}")  # noqa: PTH115
                if any(target == f"pipe:[{inode}]" for inode in tree.pipes):
                    return True
    with suppress(SystemError):  # psutil 7.2.2 raises it on macOS in place of AccessDenied.
        return tree.mark in process.environ()
    return False
