from pathlib import Path

import pytest

RULE = """# The Slow Ladle
title: //meta[@property='og:title']/@content
author: //footer
body: //div[@id='old-design']
BODY: //section[@class='recipe']
strip_id_or_class: 'ad'
strip: //ol
strip: //broken[
replace_string(<p>): <div>
test_url: https://slow-ladle.example/soup
"""


def write_rule(text, name="slow-ladle.example.txt", encoding="utf-8"):
    Path("rules").mkdir(exist_ok=True)
    Path("rules", name).write_text(text, encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_rule_selects_and_strips(run, encoding):
    write_rule(RULE.replace("\n", "\r\n"), encoding=encoding)
    write_rule("author: //p", "useless.example.txt")
    assert "Imported 1 rule. Passed over 1" in run("rules import rules").stderr
    result = run("clip stew.html")
    assert result.stdout == run("clip stew.html --keep h1 --keep .recipe --drop .ad --drop ol").stdout
    assert "site rule" in result.stderr


@pytest.mark.parametrize(
    ("host", "applies"), [("a.b.wild.example", True), ("www.plain.example", True), ("a.plain.example", False)]
)
def test_which_hosts_a_rule_is_for(run, host, applies):
    write_rule(RULE, ".wild.example.txt")
    write_rule(RULE, "plain.example.txt")
    run("rules import rules")
    assert ("site rule" in run(f"clip stew.html --url https://{host}/").stderr) == applies


@pytest.mark.parametrize("rule", ["body: //div[@id='old-design']", "body: //footer"])
def test_a_rule_that_no_longer_fits_is_passed_over(run, rule):
    write_rule(rule)
    run("rules import rules")
    assert "the page alone" in run("clip stew.html").stderr


def test_clips_rank_above_rules(run):
    write_rule(RULE)
    run("rules import rules")
    run("clip soup.html --keep .method --learn")
    assert "earlier clip" in run("clip stew.html").stderr


def test_rules_can_be_cleared(run):
    write_rule(RULE)
    run("rules import rules")
    assert "Removed 1 rule" in run("rules clear").stderr


def test_a_folder_without_rules(run):
    assert "no site rules" in run("rules import .", code=1).stderr
