from playwright.sync_api import expect


def test_a_report_tab_keeps_its_place_is_reused_prints_and_obeys_hints(vscode, installed, folder):
    (folder / "long.txt").write_text("He gave a small speech.\n\n" * 60)
    window = vscode(installed | {"workbench.trustedDomains.promptInTrustedWorkspace": False})
    window.expect_findings(3)
    window.report_on_folder()
    body, tab = window.webview.locator("body"), window.page.locator(".tab", has_text="Wordfit report")
    expect(body).to_contain_text("short speech")
    body.evaluate("() => scrollTo(0, 700)")
    window.open("essay.txt")
    window.expect_findings(3)
    tab.click()
    assert body.evaluate("() => scrollY") == 700

    window.screenshot("report")
    with window.page.context.expect_page() as opened:
        window.page.get_by_role("button", name="Open in browser").click()
    expect(opened.value.locator("body")).to_contain_text("short speech")
    opened.value.close()

    (folder / "new.txt").write_text("We had strong rain.")
    make_again(window)
    expect(body).to_contain_text("new.txt")
    expect(tab).to_have_count(1)

    (folder / "wordfit.toml").write_text("hints = true")
    expect(tab).to_have_count(0)
    window.press("Hints are on", "Make it again")
    window.answer_file_dialog("Save the report")
    window.replace_file()
    expect(body).to_contain_text("small speech")
    expect(body).not_to_contain_text("short speech")


def test_a_refused_report_offers_another_try_in_the_editors_words(vscode, installed, folder):
    (earlier := folder / "Wordfit report.html").write_text("<p>My own notes.</p>")
    window = vscode(installed)
    window.expect_findings(3)
    make_again(window)
    notice = window.notification("Choose another name")
    expect(notice).to_be_visible()
    expect(notice).not_to_contain_text("--")
    window.screenshot("refused")
    earlier.rename(folder / "notes.html")
    window.press("Choose another name", "Try again")
    window.answer_file_dialog("Save the report")
    expect(window.webview.locator("body")).to_contain_text("short speech")


def test_a_missing_pipeline_is_worded_for_the_editor_in_a_report_too(vscode, installed, folder):
    window = vscode(installed | {"wordfit.pipeline": str(folder / "missing")})
    notice = window.notification("en_core_web_sm")
    for ask in (lambda: None, window.report_on_folder):
        ask()
        expect(notice.get_by_role("button", name="I have a copy")).to_be_visible()
        expect(notice).not_to_contain_text("--")
        expect(notice).not_to_contain_text("fetch-")
        window.command("Notifications: Clear All Notifications")
        expect(notice).to_have_count(0)


def make_again(window):
    window.report_on_folder()
    window.replace_file()
