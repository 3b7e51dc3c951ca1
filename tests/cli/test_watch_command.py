import json

import pytest
from support.markup import shop

from clipwell.changes.rules import AlertRules
from clipwell.pipeline.watch_file import _identify_rules


@pytest.fixture
def saved(run, web):
    run(f"clip {web.put('/', shop())} --keep .price --save a.clip")


@pytest.mark.usefixtures("saved")
class TestOneClip:
    def test_a_change_is_printed_once(self, run, web):
        assert run("watch a.clip").output == ""
        web.put("/", shop("29.50"))
        assert run("watch a.clip").stdout == f"a.clip: it has changed\n{web.origin}/\n- €38.00\n+ €29.50\n\n"
        assert run("watch a.clip").output == ""

    def test_json_on_request(self, run, web):
        web.put("/", shop("29.50"))
        report = json.loads(run("watch a.clip --format json --below 30").stdout)
        assert (report["causes"], report["number"], report["unit"]) == (["it has fallen below 30"], 29.5, "EUR")
        assert run("watch a.clip --format json --below 30").output == ""

    def test_a_rule_keeps_other_changes_quiet(self, run, web):
        web.put("/", shop("36.00"))
        assert run("watch a.clip --drops-by 10").output == ""
        web.put("/", shop("34.00"))
        assert "dropped by 10.5%" in run("watch a.clip --drops-by 10").stdout

    def test_a_failure_is_said_once_and_hides_no_change(self, run, web):
        web.put("/", status=503)
        assert "unreachable" in run("watch a.clip", code=3).stderr
        assert run("watch a.clip", code=3).output == ""
        web.put("/", shop("1.00"))
        assert "+ €1.00" in run("watch a.clip").stdout

    def test_a_file_that_cannot_be_used_holds_up_no_other(self, run, web):
        web.put("/", shop("1.00"))
        result = run("watch missing.clip a.clip", code=1)
        assert "missing.clip" in result.stderr
        assert "+ €1.00" in result.stdout


def test_the_address_that_was_asked_for_is_watched(run, web):
    def publish(day):
        target = web.put(f"/day/{day}", f"<title>Day {day}</title><h1>Menu</h1><p class=dish>Dish {day}</p>")
        return web.put("/today", status=302, Location=target)

    run(f"clip {publish(2)} --keep .dish --save a.clip")
    publish(3)
    assert "+ Dish 3" in run("watch a.clip").stdout
    assert run("track a.clip --format text").stdout.strip() == "Dish 3"


def test_linked_stylesheets_say_what_is_struck_out(run, web):
    web.put("/a.css", ".x { text-decoration: line-through } .y { display: none }", Content_Type="text/css")
    page = "<link rel=stylesheet href=/a.css><h1>Kettle</h1><p><b class={}>$38<i class=y>secret</i></b> {}</p><p>Boils water."
    run(f"clip {web.put('/', page.format('z', ''))} --keep b --save a.clip")
    assert run("watch a.clip").output == ""
    web.put("/", page.format("x", "<em>$29</em>"))
    assert "- $38\n+ $29\n" in run("watch a.clip").stdout


def test_a_clip_of_a_file_cannot_be_watched(run):
    run("clip soup.html --keep h1 --save a.clip")
    assert "no page to watch" in run("watch a.clip", code=1).stderr


def test_a_wall_is_refused_unless_a_part_is_named(run, web):
    url = web.put("/", "<title>Just a moment...</title><p>Checking your browser")
    assert "a bot check" in run(f"clip {url}", code=1).stderr
    assert "warning: the site showed a bot check" in run(f"clip {url} --keep p").stderr


def test_a_state_file_is_named_only_by_the_rules_that_are_set():
    assert _identify_rules(AlertRules(threshold=30, ignore=("ad",))) == [("threshold", 30)]


def jobs(*titles):
    return (
        "<h1>Jobs</h1><ul>" + "".join(f"<li><a href='/{title}'>{title}</a> <i>Leeds</i>" for title in titles) + "</ul>"
    )


def test_only_the_new_items_of_a_list_are_printed(run, web):
    run(f"extract {web.put('/', jobs('Baker', 'Cook'))} --field job=text=Baker --many --save jobs.clip")
    web.put("/", jobs("Porter", "Guide", "Cook"))
    command = "watch jobs.clip --new-items --matching -guide"
    assert run(command).stdout == f"jobs.clip: “Porter” is new\n{web.origin}/\n+ Porter\n  {web.origin}/Porter\n\n"
    web.put("/", jobs("Baker", "Porter"))
    assert run(command).output == ""


@pytest.mark.usefixtures("saved")
def test_new_items_of_what_is_no_list_are_refused(run):
    assert "no list" in run("watch a.clip --new-items", code=1).stderr
