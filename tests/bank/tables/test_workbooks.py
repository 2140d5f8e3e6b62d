import datetime as dt
import io
import zipfile

import openpyxl
import pytest
import xlwt

from sse_matcher.bank.tables import workbook

HEADER = ["Question", "Answer"]
SHOWN = [
    (12, "General", "12"),
    (0.1 + 0.2, "General", "0.3"),
    (13800138000, "General", "13800138000"),
    (7, "000", "007"),
    (0.155, "0.0%", "15.5%"),
    (1234.5, '"$"#,##0.00', "$1,234.50"),
    (-2.5, "#,##0_);\\(#,##0\\)", "(3)"),
    (9, "[$€-407]0.00", "€9.00"),
    (5551234, "000-0000", "555-1234"),
    (True, "General", "TRUE"),
    (dt.date(2024, 3, 5), "dd/mm/yyyy", "05/03/2024"),
    (dt.date(2024, 3, 6), "d mmmm yyyy", "6 March 2024"),
    (dt.date(2024, 3, 7), 'yyyy"年"m"月"d"日"', "2024年3月7日"),
    (dt.time(17, 5), "h:mm AM/PM", "5:05 PM"),
    (dt.datetime(2024, 3, 5, 9, 30), "yyyy-mm-dd hh:mm", "2024-03-05 09:30"),
]


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def xls(rows, formats=(), merged=()):
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("faq")
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            sheet.write(y, x, value, xlwt.easyxf(num_format_str=dict(formats).get(y, "General")))
    for area in merged:
        sheet.merge(*area)
    book.save(file)
    return file.getvalue()


def test_every_sheet_with_a_header_counts_and_the_others_are_listed(table):
    book = xlsx(
        notes=[["Keep it short"]],
        en=[[None, "Our FAQ"], [], [None, *HEADER], [None, "When?", "Nine."]],
        empty=[],
        zh=[["答案", "问题"], ["Nine.", "几点"]],
        old=[HEADER, ["When?", "Ten."]],
    )
    book["old"].sheet_state = "hidden"
    read = table(book)
    assert read.questions == {"Nine.": ["When?", "几点"]}
    assert [example.place for example in read.bank.entries[0].examples] == ["t[en]:4", "t[zh]:2"]
    assert [message.split(": ")[0] for message in read.left_out] == ["t[notes]:1", "t[en]:1", "t[old]:1"]
    assert table(book, sheet="OLD").questions == {"Ten.": ["When?"]}


def test_a_merged_answer_belongs_to_each_of_its_rows_and_a_heading_to_none(table):
    rows = [HEADER, ["Opening"], ["When?", "Nine."], ["Hours?"]]
    book = xlsx(faq=rows)
    book["faq"].merge_cells("A2:B2")
    book["faq"].merge_cells("B3:B4")
    for read in table(book), table(xls(rows, merged=[(1, 1, 0, 1), (2, 3, 1, 1)])):
        assert read.questions == {"Nine.": ["When?", "Hours?"]}
        assert read.left_out == ['t:2: the heading "Opening" is left out.']


def test_numbers_and_dates_stay_as_they_are_shown(table):
    rows = [HEADER, *([f"question {n}", value] for n, (value, _, _) in enumerate(SHOWN))]
    formats = {y: code for y, (_, code, _) in enumerate(SHOWN, start=1)}
    book = xlsx(faq=rows)
    for y, code in formats.items():
        book["faq"].cell(y + 1, 2).number_format = code
    for content in book, xls(rows, formats.items()):
        assert list(table(content).questions) == [text for _, _, text in SHOWN]


def test_a_date_in_the_readers_own_locale_is_written_year_first(table):
    book = xlsx(faq=[HEADER, ["When?", dt.date(2024, 3, 5)]])
    book["faq"]["B2"].number_format = "mm-dd-yy"
    assert list(table(book).questions) == ["2024-03-05"]


def test_a_stray_cell_in_the_far_corner_is_refused_before_memory_runs_out(refusal):
    book = xlsx(faq=[HEADER, ["When?", "Nine."]])
    book["faq"]["XFD1048576"] = "x"
    assert "reaches row 1,048,576 and column 16,384" in refusal(book)


def test_a_workbook_that_unpacks_to_too_much_is_refused(refusal, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_UNPACKED_BYTES", 1000)
    assert "unpacks to over" in refusal(xlsx(faq=[HEADER, ["When?", "Nine."]]))


@pytest.mark.parametrize("kind", ["cut short", "another archive"])
def test_a_file_that_is_no_whole_workbook_says_so(refusal, kind):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("word/document.xml", "<a/>")
    assert "no Excel workbook" in refusal(xls([HEADER])[:700] if kind == "cut short" else file.getvalue())
