"""The BehaviorTree.CPP plugin is optional. Its own tests are in sse_matcher_bt/test, and `colcon test` runs them."""

import subprocess
import sys
from pathlib import Path

PACKAGE = Path(__file__).parents[2] / "sse_matcher_bt"


def test_a_workspace_without_behaviortree_cpp_still_builds_and_says_what_it_left_out(tmp_path):
    colcon = [sys.executable, "-m", "colcon", "build", "--base-paths", PACKAGE]
    options = [f"-DPython3_EXECUTABLE={sys.executable}", "-DCMAKE_DISABLE_FIND_PACKAGE_behaviortree_cpp=ON"]
    built = subprocess.run([*colcon, "--cmake-args", *options], cwd=tmp_path, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    assert "the plugin is not built. It needs behaviortree_cpp" in built.stderr
    assert (tmp_path / "install/sse_matcher_bt/share/sse_matcher_bt/package.sh").is_file()
