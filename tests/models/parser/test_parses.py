import shutil

import pytest
import torch
from safetensors.torch import load_file

from sse_matcher.files.shipped import shipped
from sse_matcher.models.sscnn.parser.on_cpu import CpuParser
from sse_matcher.models.sscnn.parser.tree import Tree
from sse_matcher.models.tensors import save_tensors
from sse_train.syntax.parses import trees_of

CPU = torch.device("cpu")
TEXTS = ["open the door", "go home"]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("sse_train.syntax.cache.user_cache_path", lambda name: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def parsed(monkeypatch):
    """The sentences that reached the parser."""
    seen, parse = [], CpuParser.parse

    def spy(self, sentences):
        seen.extend(map(" ".join, sentences))
        return parse(self, sentences)

    monkeypatch.setattr(CpuParser, "parse", spy)
    return seen


@pytest.fixture
def ready(tmp_path, conllu):
    path = tmp_path / "ready.conllu"
    path.write_text(conllu("Go/2/dep home/0/root !/2/punct", text="Go home!"), "utf-8")
    return path


def test_ready_made_parses_come_first_and_the_parser_does_the_rest(ready, parsed):
    trees = trees_of([*TEXTS, *TEXTS, ""], "shipped", [ready], CPU)
    assert {text: tree.heads for text, tree in trees.items()} == {
        "go home": (1, -1),
        "open the door": (-1, 2, 0),
        "": (),
    }
    assert parsed == ["open the door"]


def test_no_parser_is_needed_if_every_parse_is_ready_made(ready):
    assert trees_of(["go home", ""], "no such parser", [ready], CPU)[""] == Tree((), ())


def test_a_file_that_matches_nothing_is_pointed_out(ready, caplog):
    trees_of(["stop"], "shipped", [ready], CPU)
    assert "ready.conllu: none of its sentences" in caplog.text


def test_a_second_run_parses_only_what_is_new(parsed):
    first = trees_of(TEXTS, "shipped", [], CPU)
    assert trees_of([*TEXTS, "stop"], "shipped", [], CPU).items() > first.items()
    assert sorted(parsed) == sorted([*TEXTS, "stop"])


def test_the_cache_follows_the_parsers_weights_and_not_its_path(tmp_path, parsed):
    trees_of(["go home"], "shipped", [], CPU)
    folder = shutil.copytree(shipped("parser"), tmp_path / "copy")
    trees_of(["go home"], str(folder), [], CPU)
    assert len(parsed) == 1
    weights = folder / "weights.safetensors"
    save_tensors({name: -tensor for name, tensor in load_file(weights).items()}, weights)
    trees_of(["go home"], str(folder), [], CPU)
    assert len(parsed) == 2


@pytest.mark.parametrize("damage", [lambda data: data[:9], lambda data: data.replace(b"[-1,2,0]", b"[-1,0,0]")])
def test_a_damaged_cache_is_made_again(cache, damage):
    first = trees_of(TEXTS, "shipped", [], CPU)
    (path,) = cache.rglob("*.json")
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert path.read_bytes() != whole
    assert trees_of(TEXTS, "shipped", [], CPU) == first
    assert path.read_bytes() == whole


def test_a_cache_that_cannot_be_written_only_warns(cache, caplog):
    cache.write_text("a file in the folder's place")
    assert trees_of(TEXTS, "shipped", [], CPU).keys() == set(TEXTS)
    assert "cannot be cached" in caplog.text
