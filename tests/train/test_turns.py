from sse_matcher.dialogue.kinds import FOLLOW_UPS, REPLIES, Kinds
from sse_train.turns import train_turns

KINDS = """
lists: {new: [new]}
commands:
  again: {examples: ["[do it] (again|once more)", 再来一次]}
  also: {examples: ["and {new} [too]"]}
  none: {examples: [do it, "not {new}"]}
"""


def test_the_models_learn_the_kinds_and_their_words(tmp_path):
    for name in (FOLLOW_UPS, REPLIES):
        (tmp_path / f"{name}.yaml").write_text(KINDS, "utf-8")
    train_turns(tmp_path, tmp_path)
    model = Kinds(tmp_path, FOLLOW_UPS)
    assert model.chance("again", ["do", "it", "again"]) > 0.5 > model.chance("again", ["do", "it"])
    assert [model.knows("again", word) for word in ("once", "再来", "too", "来再")] == [True, True, False, False]
