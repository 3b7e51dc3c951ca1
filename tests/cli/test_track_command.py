import json


def test_a_saved_selection_is_found_after_a_redesign(run):
    run("clip soup.html --keep .ingredients --save a.clip")
    result = run("track a.clip soup-redesigned.html")
    assert result.stdout == run("clip soup-redesigned.html --keep .ingredients --no-front-matter").stdout
    assert result.stderr.startswith("found (confidence ")


def test_the_source_is_the_clips_own_url(run, web):
    run(f"clip {web.put('/', '<h1>Kettle</h1><p class=price>38')} --keep .price --save a.clip")
    web.put("/", "<h1>Kettle</h1><p>Sale!<p class=price>29")
    answer = json.loads(run("track a.clip --format json").stdout)
    assert (answer["status"], answer["text"]) == ("found", "29")
    assert 0 < answer["confidence"] <= 1


def test_anything_but_found_prints_no_content(run):
    run("clip soup.html --keep .ingredients --save a.clip")
    later = "<h1>Leek and barley soup</h1><p>This recipe will be back in the autumn."
    assert run("track a.clip -", code=3, stdin=later).stdout == ""
    assert json.loads(run("track a.clip - --format json", code=3, stdin=later).stdout)["status"] != "found"


def test_a_clip_without_a_url_needs_a_source(run):
    run("clip soup.html --keep h1 --save a.clip")
    assert "give a SOURCE" in run("track a.clip", code=2).stderr


def test_an_http_error_is_blocked(run, web):
    run("clip soup.html --keep h1 --save a.clip")
    result = run(f"track a.clip {web.put('/', status=403)} --format json", code=3)
    assert json.loads(result.stdout)["status"] == "blocked"
    assert "HTTP 403" in result.stderr
