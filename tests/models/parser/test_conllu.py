import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sse_matcher.errors import MatcherError
from sse_matcher.models.sscnn.parser.projection import Token, project
from sse_matcher.models.sscnn.parser.tree import DEP, ROOT, is_tree, tree_from
from sse_train.syntax.conllu import read_conllu

GO = "Go/0/root home/1/advmod !/1/punct"


@pytest.fixture
def read(tmp_path, arcs):
    def read(content):
        path = tmp_path / "trees.conllu"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [arcs(sentence.words, sentence.tree) for sentence in read_conllu(path)]

    return read


@pytest.mark.parametrize(
    ("text", "theirs", "ours"),
    [
        ("Go home!", GO, "go/0/root home/1/advmod"),
        ("Don’t go", "Do/3/aux n’t/3/advmod go/0/root", "don't/2/aux go/0/root"),
        (None, "Do/3/aux n't/3/neg go/0/root", "don't/2/aux go/0/root"),
        ("Send e-mail", "Send/0/root e-mail/1/dobj", "send/0/root e/3/compound mail/1/obj"),
        ("Pay just $5", "Pay/0/root just/3/advmod $/1/obj 5/3/nummod", "pay/0/root just/3/advmod 5/1/obj"),
        ("red - blue", "red/2/dep -/0/root blue/2/conj", "red/0/root blue/1/conj"),
        ("去廚房。", "去/0/root 廚/3/compound 房/1/obj 。/1/punct", "去/0/root 厨房/1/obj"),
        (None, "打开/0/root 厨房灯/1/obj", "打开/0/root 厨房/1/obj 灯/2/compound"),
        ("Go hom now", "Go/0/root home/1/obl now/1/advmod", "go/0/root hom/1/obl now/1/advmod"),
    ],
)
def test_a_tree_is_moved_onto_the_engines_words(read, conllu, text, theirs, ours):
    assert read(conllu(theirs, text=text)) == [ours]


def test_multiword_tokens_give_the_text_and_empty_nodes_are_skipped(read, conllu):
    rows = conllu("I/4/nsubj will/4/aux not/4/advmod go/0/root").splitlines()
    rows.insert(4, "4.1\tgo" + "\t_" * 8)
    rows.insert(1, "2-3\twon't" + "\t_" * 8)
    assert read("\n".join(rows)) == ["i/3/nsubj won't/3/aux go/0/root"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: gzip.compress(text.encode()),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: "# newdoc\n\n" + text.replace("\n\n", "\n \t\n\n").rstrip(),
    ],
)
def test_the_way_a_file_was_saved_does_not_matter(read, conllu, save):
    assert read(save(conllu(GO, "?/0/root", "停/0/root"))) == ["go/0/root home/1/advmod", "停/0/root"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2\thome\t", "2 home ", ":3: a CoNLL-U row has 10 columns, and this has 8"),
        ("2\thome", "1\thome", ':3: the ID is "1" where 2 is due'),
        ("1\tadvmod", "_\tadvmod", ':3: the head is "_"'),
        ("1\tadvmod", "4\tadvmod", ':3: the head is "4". Use 0 for the root, or an ID from 1 to 3'),
        ("1\tadvmod", "0\tadvmod", ':3: "home" is a second root'),
        ("0\troot", "2\troot", ':2: the heads lead from "Go" back to itself'),
        ("2\thome", "2-7\thome" + "\t_" * 8 + "\n2\thome", ":3: the range 2-7 does not fit"),
        ("Go home!", "Wait a bit", ":1: this text is not that of the rows"),
        ("Go home!", "Go home, K!", ":1: this text is not that of the rows"),
        ("Go home!", "Go home!\n", ":1: no words follow this text"),
    ],
)
def test_a_malformed_row_is_named_with_its_line(read, conllu, old, new, message):
    with pytest.raises(MatcherError, match="trees.conllu" + message):
        read(conllu(GO, text="Go home!").replace(old, new))


def test_an_empty_file_is_refused(read):
    with pytest.raises(MatcherError, match="no sentences"):
        read("")


@settings(deadline=None)
@given(st.lists(st.text("ab,", min_size=1, max_size=4), max_size=8), st.randoms(use_true_random=False))
def test_any_two_ways_to_cut_a_text_give_a_tree(forms, chance):
    forms = [*forms, "a"]
    order = chance.sample(range(len(forms)), len(forms))
    heads = [-1 if node == order[0] else chance.choice(order[: order.index(node)]) for node in range(len(forms))]
    words = "".join(letter + chance.choice(["", " "]) for letter in "".join(forms).replace(",", "")).split()
    tokens = [Token(form, range(node, node + 1)) for node, form in enumerate(forms)]
    tree = project(tokens, tree_from(heads, [DEP] * len(heads)), words)
    assert len(tree.heads) == len(words)
    assert is_tree(tree.heads)
    assert tree.relations.count(ROOT) == 1
