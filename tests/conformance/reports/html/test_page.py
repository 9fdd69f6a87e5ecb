import pytest
from playwright.sync_api import expect

from conformance.reports.html import render
from tests.conformance.reports.results import (
    case,
    cinema,
    crowd,
    differing,
    every_verdict,
    haskell,
    mixed,
    off,
    port,
    result,
)

CONTRAST = """() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((part) => part / 255)
    .map((part) => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
  const behind = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(node.parentElement) : colour;
  };
  const ratios = [...document.querySelectorAll("header *, main *")]
    .map((node) => light(getComputedStyle(node).color) / light(behind(node)));
  const least = Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
  return [least, light(behind(document.body))];
}"""


def ids(page):
    return page.locator(".case > summary code").all_inner_texts()


def test_the_matrix_comes_first_then_causes_the_cases_and_the_picture(opened):
    page = opened(result(haskell()))
    parts = ["#matrix", "#causes", "#cases", "#distances"]
    assert sorted(parts, key=lambda part: page.locator(part).bounding_box()["y"]) == parts
    expect(page.locator("#causes")).to_contain_text("--accept gauss-jordan --accept intercept-last")
    rows = page.locator("#pictures tbody tr").all_inner_texts()
    assert [row.split() for row in rows] == [
        ["scores.rmse", "1", "12", "3", "·", "25"],
        ["scores.mae", "2", "60", "7", "4", "31"],
    ]
    page.select_option("#pictured", "solve/needs-pivot")
    assert page.locator("#pictures tbody tr").inner_text().split() == ["solution", "4", "·"]


def test_a_case_opens_down_to_the_marked_digits_and_the_input(opened):
    page = opened(result(haskell()))
    page.locator(".case > summary").first.click()
    expect(page.locator(".expected code")).to_have_text("7730.457421687023")
    assert page.locator("mark").all_inner_texts() == ["3"]
    expect(page.locator(".body")).to_contain_text("4 ULP, relative 4.7e-16")
    expect(page.locator(".input pre")).to_be_visible()
    expect(page.locator(".input pre")).to_have_text("[0.1, 0.2]")


def test_filters_narrow_the_causes_and_the_cases(opened):
    page = opened(every_verdict())
    assert len(ids(page)) == 8
    page.select_option("[name=status]", "crashed")
    assert ids(page) == ["mean/tenths"]
    expect(page.locator("#distances")).to_be_hidden()
    page.select_option("[name=status]", "")
    page.select_option("[name=port]", label="haskell")
    assert ids(page) == ["solve/needs-pivot", "evaluate/cinema", "mean/tenths"]
    expect(page.locator("#causes article:visible")).to_have_count(1)
    page.fill("[name=text]", "CINE")
    assert ids(page) == ["evaluate/cinema"]
    page.get_by_role("button", name="Reset").click()
    expect(page.locator(".case")).to_have_count(8)


def test_the_keyboard_alone_goes_from_the_matrix_to_an_input(opened):
    page = opened(result(port(case("mean/tenths"), name="first"), haskell()))
    for key in ("Tab", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert ids(page) == ["solve/needs-pivot"]
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".actual")).to_be_visible()
    page.keyboard.press("Tab")
    expect(page.locator(".input pre")).to_be_focused()


def test_the_matrix_is_one_stop_for_the_tab_key(opened):
    page = opened(every_verdict())
    for key in ("Tab", "ArrowDown", "ArrowRight", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("[name=text]")).to_be_focused()


def test_a_phone_needs_no_sideways_scrolling(opened):
    ports = (haskell(), port(name="long" * 40, error="word" * 99), *crowd(3, 40, ops=40).ports)
    page = opened(result(*ports), viewport={"width": 320, "height": 640}, has_touch=True)
    page.locator(".case > summary").nth(1).tap()
    page.wait_for_selector(".input")
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_the_contrast_that_wcag_asks_for(opened, scheme):
    page = opened(result(*every_verdict().ports, mixed()), color_scheme=scheme)
    page.locator(".case > summary", has_text="cinema").click()
    page.wait_for_selector("mark")
    least, brightness = page.evaluate(CONTRAST)
    assert least >= 4.5
    assert (brightness > 0.5) == (scheme == "light")


def test_a_passing_result_lists_its_cases_and_no_cause(opened):
    page = opened(result(port(case("mean/tenths"))))
    expect(page.locator("h1")).to_have_text("The check passes")
    expect(page.locator("#causes")).to_be_hidden()
    assert ids(page) == ["mean/tenths"]


def test_verdicts_and_causes_need_no_script(opened):
    page = opened(result(haskell()), java_script_enabled=False)
    assert "Cause, confirmed" in page.inner_text("#causes")


def test_thousands_of_mismatches_are_drawn_a_page_at_a_time(opened):
    page = opened(crowd(ports=15, cases=200))
    expect(page.locator("#count")).to_have_text("3,000 of 3,000 match the filters")
    assert page.evaluate("document.querySelectorAll('*').length") < 3000
    before = len(ids(page))
    page.locator(".more").first.click()
    assert len(ids(page)) == before + 100
    expect(page.locator(".case > summary").nth(before // 15)).to_be_focused()


def test_an_input_is_stored_once_for_all_ports():
    one, many = (render(crowd(ports=ports, cases=200)) for ports in (1, 15))
    assert one.count("[[0.0, 0.0], [") == many.count("[[0.0, 0.0], [") == 1
    assert len(many) < 2_000_000


def test_failing_ports_and_scores_by_fold_are_shown_first(opened):
    fit = differing("linear/fit", off("model.coefficients[0]"), off("predictions[0]"))
    good = port(case("mean/one"), name="good", notes=("Left out: 1 case.",))
    page = opened(result(good, port(cinema(), fit, name="bad")))
    assert page.locator("#causes .name").all_inner_texts() == ["bad", "good"]
    expect(page.locator("#pictured")).to_have_value("evaluate/cinema")
