"""The pages of a batch show each other their site's template."""

from pathlib import Path

from support.newspaper import NOTICE, STORIES, write_story


def test_saved_pages_of_one_folder_lose_what_they_all_repeat(run):
    for name in STORIES:
        Path(f"{name}.html").write_text(write_story(name))
    assert NOTICE in run("clip pond.html").stdout
    output = run("clip pond.html bridge.html missing.html ferry.html", code=1).stdout
    assert NOTICE not in output
    assert all(STORIES[name] in output for name in ("pond", "bridge", "ferry"))


def test_pages_of_one_site_are_each_fetched_once(run, web):
    fetched = []

    def respond(handler):
        fetched.append(handler.path)
        handler.send_response(200)
        handler.send_header("Content-Type", "text/html")
        handler.end_headers()
        handler.wfile.write(write_story(handler.path[1:]).encode())

    for name in STORIES:
        web.script(f"/{name}", respond)
    urls = [f"{web.origin}/{name}" for name in ("gone", *STORIES)]
    result = run(f"clip {' '.join(urls)}", code=1)
    assert sorted(fetched) == sorted(f"/{name}" for name in STORIES)
    assert NOTICE not in result.stdout
    assert all(story in result.stdout for story in STORIES.values())
    assert result.stderr.count("Error:") == 1


def test_a_taught_part_that_a_page_lacks_is_reported(run):
    Path("pond.html").write_text(
        write_story("pond").replace("</h1>", "</h1><ul class=facts><li>Ten days<li>No cost</ul>")
    )
    Path("ferry.html").write_text(write_story("ferry"))
    run("clip pond.html --keep h1 --keep .facts --keep .b --learn")
    result = run("clip ferry.html --format json")
    assert "warning: a taught part is missing: a list" in result.stderr
    assert '"missing": ["a list"]' in result.stdout
