"""Runs the packed command that has this script's name."""

import os
import signal
import sys

from ._library import PREFIX


def main() -> None:
    # Python ignores these, and the command would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    command = os.path.join(PREFIX, "bin", os.path.basename(sys.argv[0]))
    os.execv(command, [command, *sys.argv[1:]])
