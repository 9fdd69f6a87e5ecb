"""The page as something to share: its address, its search and its links."""

from playwright.sync_api import expect

from tests.conformance.reports.results import crowd, every_verdict, mixed, result


def ids(page):
    return page.locator(".case > summary code")


def test_a_reload_keeps_the_filters_and_the_open_case(opened):
    page = opened(every_verdict())
    page.select_option("[name=port]", "haskell")
    page.locator(".case > summary", has_text="cinema").click()
    page.wait_for_url("**/report.html#port=haskell&open=haskell:evaluate/cinema")
    page.reload()
    expect(page.locator("[name=port]")).to_have_value("haskell")
    expect(page.locator(".case[open] .input")).to_be_visible()
    expect(page.locator(".case[open] > summary")).to_be_in_viewport()


def test_a_link_opens_a_case_beyond_the_first_page_of_rows(opened):
    page = opened(crowd(cases=300, ops=1))
    page.goto(f"{page.url}#open=port-0:op0/case-250")
    expect(page.locator(".case[open] > summary code")).to_have_text("op0/case-250")
    expect(page.locator(".case[open]")).to_be_in_viewport()


def test_a_link_opens_a_case_that_passes(opened):
    page = opened(every_verdict())
    page.goto(f"{page.url}#port=haskell&open=haskell:mean/tenths")
    expect(page.locator(".case[open] > summary code")).to_have_text("mean/tenths")


def test_back_undoes_one_filter_and_one_whole_search(opened):
    page = opened(every_verdict())
    page.select_option("[name=port]", "haskell")
    page.locator("[name=text]").press_sequentially("cine")
    expect(ids(page)).to_have_text(["evaluate/cinema"])
    page.go_back()
    expect(ids(page)).to_have_text(["solve/needs-pivot", "evaluate/cinema"])
    expect(page.locator("[name=text]")).to_have_value("")
    page.go_back()
    expect(ids(page)).to_have_count(8)


def test_a_link_to_a_port_that_is_gone_shows_them_all(opened):
    page = opened(every_verdict())
    page.goto(f"{page.url}#port=cobol&status=crashed")
    expect(ids(page)).to_have_text(["mean/tenths"])


def test_a_search_shows_its_results_at_once(opened):
    page = opened(result(*every_verdict().ports, mixed()))
    page.fill("[name=text]", "cinema")
    expect(ids(page)).to_be_in_viewport()
    expect(page.locator("[name=text]")).to_be_in_viewport()


def test_a_match_that_other_filters_hide_is_counted_and_one_click_away(opened):
    page = opened(every_verdict())
    page.fill("[name=text]", "echo/fine")
    expect(page.locator("#count")).to_contain_text("The other filters hide 11 cases with that id.")
    page.get_by_role("link", name="Show all").click()
    expect(ids(page)).to_have_count(11)


def test_a_cause_and_a_finding_lead_to_their_cases(opened):
    page = opened(result(mixed()))
    page.get_by_role("link", name="2 cases").click()
    expect(ids(page)).to_have_text(["solve/a", "solve/b"])
    page.go_back()
    page.get_by_role("link", name="Not refused").click()
    expect(ids(page)).to_have_text(["mean/empty", "roc/empty"])
