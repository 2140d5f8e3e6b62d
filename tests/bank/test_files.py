import pytest

from sse_matcher.bank import load_bank
from sse_matcher.errors import BankError

BANK = "faq:\n  hours:\n    questions: [几点开门]\n    answer: |\n      九点。\n      周一休息。\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_bank_reads_alike_however_it_was_saved(bank_of, encoding, line_end):
    assert bank_of(BANK.replace("\n", line_end).encode(encoding)) == bank_of(BANK)


def test_no_break_spaces_from_a_web_page_are_spaces(bank_of):
    assert bank_of(BANK.replace(" ", "\u00a0")) == bank_of(BANK)


@pytest.mark.parametrize(
    ("words", "encoding"),
    [("請問幾點開門", "big5"), ("こんにちは", "shift_jis"), ("安排", "gb18030"), ("丹", "gb18030")],
)
def test_a_few_wide_characters_beside_much_english_are_read_with_a_warning(bank_of, caplog, words, encoding):
    text = "# Ask at the front desk about anything else.\n" * 50 + f"commands:\n  a: {{examples: [{words}]}}"
    assert bank_of(text.encode(encoding)) == bank_of(text)
    assert "it was read as" in caplog.text


def test_a_character_that_was_cut_short_is_an_error_with_its_line(error_of):
    message = error_of(BANK.encode().replace("九点".encode(), "九点".encode()[:-1]))
    assert message == "bank.yaml:5: this line is not UTF-8 text. Save the file as UTF-8."


@pytest.mark.parametrize(
    ("content", "said"),
    [(b"", "empty"), (b"# soon\n", "empty"), (b"PK\x03\x04\0\0", "binary"), (b"faq: \x1b", "U+001B")],
)
def test_a_file_that_is_no_bank_says_why(error_of, content, said):
    assert said in error_of(content)


def test_a_bank_saved_as_ansi_on_english_windows_is_read_with_a_warning(bank_of, caplog):
    text = "faq:\n  cafe: {questions: [where’s the café], answer: Upstairs – £2.}"
    assert bank_of(text.encode("cp1252")) == bank_of(text)
    assert "read as Windows-1252" in caplog.text


def test_one_damaged_byte_does_not_turn_utf8_into_another_encoding(error_of):
    assert error_of("faq:\n  a: {questions: [it’s], answer: b}\n".encode() + b"# \xe9 ").startswith("bank.yaml:3: ")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BankError, match=r"absent\.yaml: there is no such file"):
        load_bank(tmp_path / "absent.yaml")


def test_a_folder_with_no_bank_says_so(tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    with pytest.raises(BankError, match="holds no bank"):
        load_bank(tmp_path)


def test_a_folders_files_are_merged_and_share_their_lists(tmp_path):
    (tmp_path / "a.yaml").write_text("commands: {go: {examples: ['go to {room}']}}\nignore: [hm]")
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "b.yml").write_text("lists: {room: [hall]}\nignore: [oh]")
    (tmp_path / "._a.yaml").write_bytes(b"\0")
    bank = load_bank(tmp_path)
    assert (list(bank.entries[0].slots), bank.ignore) == (["room"], ("hm", "oh"))


def test_a_name_in_two_files_is_an_error_that_names_both(tmp_path):
    (tmp_path / "a.yaml").write_text("commands: {go: {examples: [go]}}")
    (tmp_path / "b.yaml").write_text("commands:\n  go: {examples: [run]}")
    with pytest.raises(BankError, match=r"b\.yaml:2: .*a\.yaml:1"):
        load_bank(tmp_path)
