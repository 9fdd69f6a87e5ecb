import pytest

from conformance.reports import write
from tests.toolchains import require


@pytest.fixture(scope="module")
def browser():
    chromium = require("chromium", "install Chromium, to test the HTML report")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def opened(browser, tmp_path):
    """Opens a result's page. Any script error, or request for another file, fails the test."""
    pages, complaints = [], []
    file = tmp_path / "report.html"

    def open_page(result, **options):
        write(result, {"html": file})
        page = browser.new_page(offline=True, **options)
        pages.append(page)
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("request", lambda sent: sent.url == file.as_uri() or complaints.append(sent.url))
        page.goto(file.as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not complaints
