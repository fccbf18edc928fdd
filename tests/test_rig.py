"""The rig leaves no process behind."""

import subprocess
import sys

import pytest

from rig.server import wait_for_start


def test_a_process_that_never_gets_ready_is_ended():
    with subprocess.Popen([sys.executable, "-c", "import time; time.sleep(20)"]) as process:
        with pytest.raises(AssertionError, match="still false"):
            wait_for_start(process, lambda: False, 0.1)
        assert process.poll() is not None
