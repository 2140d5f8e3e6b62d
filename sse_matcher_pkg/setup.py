"""Installs the node, with the repository's launch file and example banks."""

from pathlib import Path

from setuptools import find_packages, setup

PACKAGE = "sse_matcher_pkg"


def files(folder: str, pattern: str) -> list[str]:
    """Paths relative to this package, which is how colcon wants them."""
    return sorted(str(path) for path in Path(folder).glob(pattern))


setup(
    name=PACKAGE,
    version="0.1.0",
    description="A lifecycle node that turns what people say to a robot into intents and answers.",
    license="Apache-2.0",
    packages=find_packages(),
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{PACKAGE}"]),
        (f"share/{PACKAGE}", ["package.xml"]),
        (f"share/{PACKAGE}/launch", files("../launch", "matcher.*")),
        (f"share/{PACKAGE}/examples", files("../examples", "*.yaml")),
        # Not console scripts: those get colcon's own interpreter, which cannot see the user's virtual environment.
        (f"lib/{PACKAGE}", ["bin/matcher_node", "bin/console", "bin/demo", "bin/whisper_node"]),
    ],
)
