"""What scripts/setup.sh asks of pip. Nothing is installed: the commands that it would run are printed."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SET_UP = Path(__file__).parents[1] / "scripts/setup.sh"


@pytest.fixture
def shell(tmp_path):
    (tmp_path / ".venv").mkdir()

    def run(commands, **variables):
        script = f'set -eu; source "$0"; logged() {{ echo "$*"; }}; mend_wheels() {{ :; }}; {commands}'
        given = {"own_folder": str(tmp_path), "python": sys.executable, "ros": "", "torch": "", "shares_packages": ""}
        command = ["bash", "-c", script, SET_UP]
        return subprocess.check_output(command, env={**os.environ, **given, **variables}, text=True)

    return run


def test_each_need_is_installed_once_and_a_plain_run_has_no_extra(shell):
    assert "[" not in shell("install_packages")
    assert shell("install_packages") == ""
    asked = shell("install_packages demo gpu speech")
    assert "demo.txt" in asked
    assert asked.endswith("[gpu,speech]\n")
    assert shell("install_packages gpu") == shell("install_packages") == ""


def test_a_torch_that_is_there_is_kept(shell, tmp_path):
    jetpack = {"torch": "2.5.0a0+872d972e41.nv24.8", "shares_packages": "yes"}
    assert "[" not in shell("install_packages gpu", **jetpack)
    numpy, torch = (tmp_path / ".venv/constraints.txt").read_text().split()
    assert (numpy[:7], numpy[-2:], torch) == ("numpy==", ".*", f"torch=={jetpack['torch']}")


@pytest.mark.skipif(Path("/etc/nv_tegra_release").exists(), reason="a Jetson never gets the extra")
@pytest.mark.parametrize(
    ("listed", "arguments", "wanted"),
    [("GPU 0: NVIDIA A2", "bank:=a.yaml", "yes"), ("GPU 0: NVIDIA A2", "device:=cpu", "no"), ("No devices", "", "no")],
)
def test_the_gpu_extra_is_for_a_gpu_that_will_be_used(shell, listed, arguments, wanted):
    assert shell(f'nvidia-smi() {{ echo "{listed}"; }}; wants_gpu {arguments} && echo yes || echo no') == f"{wanted}\n"
