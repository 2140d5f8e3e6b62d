"""The folders are the architecture."""

import ast
from pathlib import Path

import sse_matcher

ROOT = Path(__file__).parents[1]
LAYERS = """cli tools matcher conversation teaching dialogue pipeline decide verify search structure slots models bank
    text files"""
DOWNWARDS = [*LAYERS.split(), "arrays", "effort", "result", "errors"]


def imports(path):
    """Of the engine, as whole dotted names."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom | ast.Import):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (name for each in node.names if (name := prefix + each.name).startswith("sse_matcher."))


def test_the_engines_imports_point_downwards():
    package = ROOT / "src/sse_matcher"
    edges = {
        (path.relative_to(package).parts[0].removesuffix(".py"), name.split(".")[1])
        for path in package.rglob("*.py")
        if path != package / "__init__.py"
        for name in imports(path)
    }
    assert len(edges) > 50
    assert [edge for edge in edges if DOWNWARDS.index(edge[0]) > DOWNWARDS.index(edge[1])] == []


def test_the_ros_package_imports_only_public_names():
    used = {name for path in (ROOT / "sse_matcher_pkg").rglob("*.py") for name in imports(path)}
    assert "sse_matcher.Conversation" in used
    assert used <= {f"sse_matcher.{name}" for name in sse_matcher.__all__}
    assert all(getattr(sse_matcher, name) for name in sse_matcher.__all__)
