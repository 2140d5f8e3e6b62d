import pytest

from sse_matcher.models.sscnn.parser.tree import RELATIONS


@pytest.fixture(scope="session")
def conllu():
    """CoNLL-U for sentences such as "go/0/root/VERB home/1/advmod"."""

    def write(*sentences, text=None):
        lines = [f"# text = {text}"] if text else []
        for sentence in sentences:
            for number, word in enumerate(sentence.split(), start=1):
                form, head, relation, tag = [*word.split("/"), "X"][:4]
                lines.append(f"{number}\t{form}\t{form}\t{tag}\t{tag}\t_\t{head}\t{relation}\t_\t_")
            lines.append("")
        return "\n".join(lines) + "\n"

    return write


@pytest.fixture(scope="session")
def arcs():
    """A tree as "go/0/root home/1/advmod"."""

    def show(words, tree):
        rows = zip(words, *tree, strict=True)
        return " ".join(f"{word}/{head + 1}/{RELATIONS[relation]}" for word, head, relation in rows)

    return show


@pytest.fixture(scope="session")
def orders(conllu):
    """A treebank that a small parser learns in seconds."""
    things = [(verb, noun) for verb in ("open", "close", "find") for noun in ("door", "box", "window")]
    return conllu(
        *(f"{verb}/0/root/VERB the/3/det/DET {noun}/1/obj/NOUN" for verb, noun in things),
        *(f"do/3/aux/AUX n't/3/advmod/PART {verb}/0/root/VERB {noun}/3/obj/NOUN" for verb, noun in things),
    )
