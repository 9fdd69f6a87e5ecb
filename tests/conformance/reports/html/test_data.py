from playwright.sync_api import expect

from conformance.causes.explanation import Distance
from conformance.checking.run import check
from conformance.fixtures import Selection
from conformance.ports.port import Port
from tests.conformance.reports.results import differing, explanation, port, result


def test_an_input_is_whole_and_comes_before_the_mismatches(opened):
    page = opened(result(port(differing("a/b", input={"values": [*range(5000)]}))))
    page.locator(".case > summary").click()
    expect(page.locator(".input pre")).to_contain_text("4998, 4999]")
    tops = [page.locator(part).bounding_box()["y"] for part in (".input", ".mismatches")]
    assert tops == sorted(tops)


def test_an_input_that_is_too_large_comes_with_the_command_that_shows_it(opened):
    large = differing("a/b c", input={"csv": "1,2\n" * 100_000})
    page = opened(result(port(large, show_command="conformance show")))
    page.locator(".case > summary").click()
    expect(page.locator(".body .copy")).to_have_text("conformance show 'a/b c'")


def test_cases_within_the_bound_are_linked_and_one_beyond_it_says_how_far(opened):
    homes = {"rounding": ("a/near",), "unexplained": ("b/far",)}
    found = explanation(confirmed=False, distances=(Distance("b/far", 340.0),), **homes)
    page = opened(result(port(differing("a/near"), differing("b/far"), explanation=found)))
    expect(page.locator(".case").first).to_contain_text("It is 340 times too far for rounding.")
    expect(page.locator("#matrix .keepable")).to_have_attribute("data-op", "a")
    page.get_by_role("link", name="Within the rounding bound").click()
    expect(page.locator(".case > summary code")).to_have_text(["a/near"])


def test_an_accepted_case_shows_both_values_and_the_pass_says_its_extent(opened, tmp_path):
    answers = tmp_path / "answers.jsonl"
    answers.write_text('{"id": "mean/cancellation", "output": {"mean": 0.3333333333333333}}\n')
    accepting = Port("ruby", results=answers, accept=("neumaier-sum",))
    page = opened(check([accepting], Selection(only=("mean/cancellation",))))
    expect(page.locator("h1")).to_contain_text("The check passes on 1 of ")
    page.locator(".case > summary", has_text="accepted").click()
    expect(page.locator(".mismatches code")).to_have_text(["mean", "0.0", "0.3333333333333333"])
