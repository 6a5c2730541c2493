"""The report's page, in a real browser."""

import time

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.support.select import Select

from minikubelet.cli.report import report
from minikubelet.model import run_record as lines
from minikubelet.testing import eventually
from tests.page.browser import chromium
from tests.report.records import BEGAN, figures_of, fleet, node, pod, start, write

MARKUP = '</script><img src="x.png"><b>bold</b> &amp; $style'


class Page:
    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder

    def make(self, *records):
        self.paths = [write(self.folder / f"{n}.jsonl", each) for n, each in enumerate(records)]
        report(*self.paths, out=self.folder / "page.html")

    def open(self, *records):
        if records:
            self.make(*records)
        self.browser.get((self.folder / "page.html").as_uri())

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.browser.execute_script(script, selector)

    def choose(self, control, value):
        Select(self.find(control)).select_by_value(value)

    def pointer(self, section, across, down):
        """At a place in the section's first plot, in shares of its size."""
        area = self.find(f"{section} .nsewdrag")
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", area)
        x, y = (across - 0.5) * area.rect["width"], (down - 0.5) * area.rect["height"]
        return ActionChains(self.browser).move_to_element_with_offset(area, int(x), int(y))


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def page(browser, tmp_path):
    yield Page(browser, tmp_path)
    assert browser.get_log("browser") == []  # where an error or a refused request would be


def two_nodes(*more):
    first, second = pod("a", "m", 0, owner="Job/j"), pod("b", "n", 1, namespace="other", waited=1)
    return [start(), node("m"), node("n"), *first, *second, *more, lines.Stop(BEGAN + 10, "a")]


def test_two_runs_show_the_figures_of_their_json(page):
    page.open(fleet(4, 150), fleet(30, 40))
    for place, found in enumerate(map(figures_of, page.paths), 1):
        card, cpu = f".card:nth-child({place})", found["resources"]["cpu"]
        pods, nodes, share, _, *counts = page.texts(f"#summary {card} .tile b")
        assert nodes == f"{found['peakNodesInUse']} of {len(found['nodes'])}"
        assert share == f"{cpu['peakRequested'] / cpu['allocatable']:.0%}"
        assert [*map(int, (pods, *counts))] == [found["pods"], *found["counts"].values()]
        cells = page.texts(f"#waits {card} tbody tr:first-child td")[2:]
        waits = [found["waits"]["all"][name] for name in ("createdToBound", "boundToReady")]
        wanted = [each[rank] for each in waits for rank in ("p50", "p90", "p99", "max")]
        assert [float(cell.removesuffix(" s")) for cell in cells] == pytest.approx(
            wanted, abs=0.051
        )
        assert len(page.texts(f"{card} .chart")) == 5


def test_the_filters_narrow_the_figures(page):
    page.open(two_nodes())
    page.choose("#namespace", "other")
    assert page.texts("#waits td:first-child") == ["All", "other", "No owner"]
    assert page.texts("#timeline .ytick") == ["n"]
    page.choose("#namespace", "")
    page.find("#name").send_keys("JOB/")
    eventually(lambda: page.texts("#waits td:first-child") == ["All", "default", "Job/j"])
    page.choose("#node", "n")
    assert page.texts("#timeline .card") == ["No pod matches."]


def test_a_click_on_a_bar_tells_that_pods_story(page):
    page.open(two_nodes())
    page.pointer("#timeline", 0.5, 0.7).click().perform()
    eventually(lambda: page.texts("#story h2") == ["other/b"])
    told = ["Created", "Bound", "Starting", "Charged", "Container main runs", "Ready"]
    assert page.texts("#story td:nth-child(2)") == told


def test_a_click_on_the_packing_chooses_that_node(page):
    page.open(two_nodes())
    page.pointer("#packing", 0.5, 0.75).pause(0.3).click().perform()
    eventually(lambda: page.texts("#timeline .ytick") == ["n"])


def test_the_charts_zoom_together_and_back(page):
    def spans():
        charts = "[...document.querySelectorAll('.chart')]"
        script = (
            f"return {charts}.map(({{layout}}) => layout.xaxis.range[1] - layout.xaxis.range[0])"
        )
        return {round(span) for span in page.browser.execute_script(script)}

    page.open(two_nodes())
    page.pointer("#timeline", 0.2, 0.2).click_and_hold().move_by_offset(360, 0).release().perform()
    eventually(lambda: spans() == {3})
    assert page.texts("#story h2") == []
    page.pointer("#resources", 0.5, 0.5).double_click().perform()
    eventually(lambda: spans() == {10})


def test_users_text_stays_text(page):
    odd = pod(MARKUP, "<b>n</b>", 2, namespace=MARKUP, owner=MARKUP)
    page.open(two_nodes(*odd, lines.Note(BEGAN + 4, "<b>n</b>", MARKUP, "Error", MARKUP, "guess")))
    assert page.texts("#incidents td:last-child") == [f"Error {MARKUP}"]
    assert "<b>n</b>" in page.texts("#timeline .ytick")
    page.find("#incidents td a").click()
    assert page.texts("#story h2") == [f"{MARKUP}/{MARKUP}"]
    assert page.texts("img") == []


def test_a_record_without_pods_or_an_end_says_so(page):
    page.open([start()])
    assert "has no end" in page.find(".caution").text


@pytest.mark.parametrize("nodes", [1000, 10])
def test_30000_pods_stay_usable(page, nodes):
    def timed(step):
        began = time.monotonic()
        step()
        page.browser.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")
        return round(time.monotonic() - began, 1)

    entries = fleet(nodes, 30_000)
    making, opening = timed(lambda: page.make(entries)), timed(page.open)
    assert page.texts("#summary .tile b")[0] == "30,000"
    assert len(page.texts("*")) < 10_000  # elements
    filtering = timed(lambda: page.choose("#namespace", "team-3"))
    assert page.texts("#summary .tile b")[0] == "4,286"
    print(f"{nodes} nodes: made in {making} s, opens in {opening} s, filters in {filtering} s")
    assert (opening < 30, filtering < 10) == (True, True)
