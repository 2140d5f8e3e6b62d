"""The training of the tagger and the verifier, as far as it goes without the public data."""

import random
from pathlib import Path

import numpy as np
import pytest
import torch

from sse_matcher import MatcherError
from sse_matcher.models.runtime.sessions import session
from sse_matcher.slots.finder import ValueFinder
from sse_matcher.slots.lists import ListFinder
from sse_matcher.structure.tagger import Role
from sse_matcher.text.clean import Cleaner
from sse_train.reading import tagger
from sse_train.reading.fitting import export, fit
from sse_train.reading.marks import parse, read_lines
from sse_train.reading.verifier_network import FEATURES, GRANULARITIES, Comparison

DATA = Path(__file__).parents[2] / "data"


def labels(line):
    marked, cleaner = parse(line), Cleaner()
    sentence = ValueFinder(ListFinder({}, [], cleaner), [], set()).read(cleaner.utterance(marked.text))
    return tagger.labels_of(marked.of_tokens(sentence), marked.is_cut_off)


def test_marks_become_labels_of_the_cleaned_tokens():
    roles, flags = labels("{Brr}, um, shut [doors] (and) [vents] (then) play «Jolene» | go to…")
    names = [Role(row.argmax()).name.lower() for row in roles]
    assert names == ["aside", "plain", "item", "link", "item", "join", "plain", "plain", "plain", "plain"]
    assert [column.nonzero()[0].tolist() for column in (flags == 1).T] == [[6, 8], [2, 4], [7], [9]]


def test_every_marked_file_can_be_read():
    files = [path for folder in ("clauses", "texts", "requests", "faq") for path in (DATA / folder).rglob("*.txt")]
    assert sum(len(read_lines(path)) for path in files) > 30_000


def test_a_mark_that_is_not_closed_is_named_with_its_line(tmp_path):
    (tmp_path / "en.txt").write_text("# a (comment\ngo <later\n", "utf-8")
    with pytest.raises(MatcherError, match=r"en\.txt:2: its < is not closed"):
        read_lines(tmp_path / "en.txt")


def run_exported(module, inputs, others, file):
    export(module, inputs, file)
    running = session(file.read_bytes())
    return running.run(
        None, {each.name: given.numpy() for each, given in zip(running.get_inputs(), others, strict=True)}
    )[0]


def test_the_tagger_learns_and_its_graph_reads_other_lengths(tmp_path):
    torch.manual_seed(0)
    chance, words = random.Random(0), np.random.default_rng(0).normal(0, 0.05, (2, 1408)).astype(np.float32)
    examples = []
    for _ in range(400):
        kinds = [chance.randrange(2) for _ in range(3)]
        roles = np.eye(len(Role), dtype=bool)[kinds]
        examples.append(tagger.Tagged(words[kinds], np.zeros((3, 6), np.float32), roles, np.zeros((3, 4), np.float32)))
    network = tagger.Network(1408)
    fit(network, examples, lambda batch: tagger.loss_of(network, batch), 4, str)
    short, longer = (
        [torch.from_numpy(words[kinds])[None], torch.zeros(1, len(kinds), 6)] for kinds in ([0, 1], [1, 1, 0, 1, 0])
    )
    assert run_exported(network, short, longer, tmp_path / "a.onnx")[0, :, : len(Role)].argmax(1).tolist() == [
        1,
        1,
        0,
        1,
        0,
    ]


@torch.no_grad()
def test_the_verifiers_graph_agrees_with_the_network_and_ignores_padding(tmp_path):
    torch.manual_seed(0)
    network, width = Comparison(4, 3).eval(), GRANULARITIES * FEATURES

    def inputs(own, theirs):
        return [
            torch.randn(1, own, width) / 8,
            torch.rand(1, own, 4),
            torch.randn(1, theirs, width + 2) / 8,
            torch.rand(1, 3),
        ]

    given = inputs(6, 11)
    wanted = network(*given)
    assert np.allclose(run_exported(network, inputs(3, 4), given, tmp_path / "a.onnx"), wanted, atol=2e-3)
    given[2] = torch.nn.functional.pad(given[2], (0, 0, 0, 5))
    assert torch.allclose(network(*given), wanted, atol=1e-5)
