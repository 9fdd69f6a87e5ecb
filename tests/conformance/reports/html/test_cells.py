import pytest
from playwright.sync_api import expect

from conformance.reports.html.cells import drawn_rows
from tests.conformance.reports.results import crowd, haskell, mixed, result

OUTSIDE = """buttons => buttons.filter((button) => {
  const card = button.closest(".card").getBoundingClientRect();
  const own = button.getBoundingClientRect();
  return own.right > card.right || button.scrollWidth > button.clientWidth;
}).length"""


def test_wrong_keepable_and_unsupported_cells_look_different():
    looks = {drawn.op: drawn.look.name for drawn in drawn_rows(result(mixed()))[0]}
    assert (looks["tree"], looks["solve"], looks["report"]) == ("fails", "keepable", "lacks")


@pytest.mark.parametrize("ops", [16, 24, 40])
def test_no_cell_is_cut_off_at_any_width(opened, ops):
    page = opened(crowd(ports=2, cases=ops * 120, ops=ops))
    for width in (320, 768, 1024, 1100, 1344, 1920):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.eval_on_selector_all("#matrix button", OUTSIDE) == 0


def test_on_a_phone_a_failing_port_shows_what_fails(opened):
    page = opened(result(haskell()), viewport={"width": 360, "height": 640})
    expect(page.locator("#matrix td button:visible")).to_have_count(2)
    expect(page.locator("#matrix [data-op=evaluate]")).to_be_in_viewport(ratio=1)
    expect(page.locator("#causes .badge")).to_have_text("fail")
