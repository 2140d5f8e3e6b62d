import json
import os
import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest

from sse_matcher.teaching.live_bank import LiveBank
from sse_matcher.tools.evaluate.evaluation import Evaluation
from sse_matcher.tools.evaluate.limits import Limits
from sse_matcher.tools.evaluate.report import render
from sse_matcher.tools.evaluate.scoring import Case, Expected
from sse_matcher.tools.evaluate.sweep import sweep

MARKUP = """"'></title></code><marquee data-made="1">boo</marquee><script>document.title = 7 * 7</script>"""
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def report(live, cases, setting="bank.yaml"):
    return render(Evaluation(sweep(live, cases), 0.6, live.engine.bank, Limits()), {"bank": setting})


@pytest.fixture(scope="module")
def hostile(bank_file):
    """Markup stands wherever the bank, the cases or the command line can put text."""
    ask, get = f"ask {MARKUP}", f"get {MARKUP}"
    bank = {
        "faq": {ask: {"questions": [f"when do you open {MARKUP}"], "answer": MARKUP}},
        "commands": {get: {"slots": {"it": {"type": "text", "prompt": MARKUP}}, "examples": ["get {it}", "fetch"]}},
    }
    cases = [
        Case(f"when do you open {MARKUP}", (Expected(get, {"it": MARKUP}),), "", MARKUP, MARKUP, MARKUP),
        Case("fetch", (Expected(ask),), kind="plain"),
        Case("get the cup"),
    ]
    return report(LiveBank(bank_file(json.dumps(bank)), "none", "none", "cpu"), cases, MARKUP)


def assert_only_text(page):
    assert not {"marquee", "script"} & set(page.tags)
    assert "data-made" not in dict(page.attributes)
    assert f"“when do you open {MARKUP}”" in page.text


def test_markup_in_the_bank_and_the_cases_stays_text(hostile):
    assert_only_text(Page(hostile))


def test_the_page_refers_to_nothing_outside_itself(hostile):
    links = [value for name, value in Page(hostile).attributes if name in ("src", "href")]
    assert links
    assert all(f'id="{link.removeprefix("#")}"' in hostile for link in links)
    assert "url(" not in hostile


@pytest.mark.skipif(not CHROMIUM, reason="chromium is not on PATH")
def test_in_a_browser_the_markup_makes_no_element(hostile, tmp_path):
    (tmp_path / "report.html").write_text(hostile, "utf-8")
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
    flags += ["--disable-component-update", "--disable-sync", f"--user-data-dir={tmp_path / 'profile'}"]
    flags += ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [CHROMIUM, *flags, "--dump-dom", (tmp_path / "report.html").as_uri()]
    page = Page(subprocess.run(command, capture_output=True, encoding="utf-8", check=True, timeout=180).stdout)
    assert_only_text(page)
    assert (page.tags.count("svg"), page.tags.count("article")) == (3, 3)


def test_a_failure_shows_the_nearest_examples_with_their_lines(live):
    text = " ".join(Page(report(live, [Case("are pets allowed", (Expected("hours"),))])).text.split())
    assert re.search(r"“are pets allowed” pets [\d.]+ bank\.yaml:16", text)
    assert "expected bank.yaml:15" in text


def test_a_run_with_nothing_to_plot_or_list_still_gives_a_page(live):
    text = Page(report(live, [Case("")])).text
    assert "every case was right" in text
    assert "No case was decided by its confidence" in text
