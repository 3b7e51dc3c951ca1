import pytest
from support.markup import select

GENERATORS = {
    "GitHub": (
        "<sup><a href=#user-content-fn-1 id=r data-footnote-ref>1</a></sup>",
        "<section class=footnotes><ol><li id=user-content-fn-1><p>It was <i>cheap</i> too. <a href=#r>↩</a></ol></section>",
    ),
    "Pandoc": (
        "<a href=#fn1 class=footnote-ref id=r><sup>1</sup></a>",
        "<section class=footnotes><hr><ol><li id=fn1><p>It was <i>cheap</i> too.<a href=#r class=footnote-back>↩︎</a></ol></section>",
    ),
    "MediaWiki": (
        "<sup class=reference id=r><a href=#cite_note-1><span>[</span>1<span>]</span></a></sup>",
        "<ol><li id=cite_note-1><span class=mw-cite-backlink>^ <a href=#r><sup>a</sup></a></span> It was <i>cheap</i> too.</ol>",
    ),
    "Sphinx": (
        "<a class=footnote-reference href=#f1 id=r>[1]</a>",
        "<aside class=footnote id=f1><span class=label><span class=fn-bracket>[</span><a href=#r>1</a>]</span><p>It was <i>cheap</i> too.</aside>",
    ),
    "Word": (
        "<a href=#_ftn1 name=_ftnref1>[1]</a>",
        "<p><a href=#_ftnref1 name=_ftn1>[1]</a> It was <i>cheap</i> too.</p>",
    ),
    "an ordinary link": ("<a href=#n1>[1]</a>", "<p id=n1>1. It was <i>cheap</i> too.</p>"),
    "a link in brackets": ("[<a href=#n1>1</a>]", "<ol><li id=n1>It was <i>cheap</i> too.</ol>"),
    "a bare number": ("<a href=#n1 id=r>1</a>", "<p id=n1><sup>1</sup> It was <i>cheap</i> too. <a href=#r>↑</a></p>"),
    "Substack": (
        "<a class=footnote-anchor id=r href=https://example.com/a/b#footnote-1>1</a>",
        "<div class=footnote><a id=footnote-1 href=https://example.com/a/b#r>1</a><div><p>It was <i>cheap</i> too.</div></div>",
    ),
}


@pytest.mark.parametrize("keep", ["body", "#text"])
@pytest.mark.parametrize("name", GENERATORS)
def test_a_cited_note_follows_whether_it_was_picked_or_not(name, keep):
    reference, note = GENERATORS[name]
    selection = select(f"<p id=text>We dug.{reference} Twice.</p>{note}", keep)
    assert selection.markdown() == "We dug.[^1] Twice.\n\n[^1]: It was *cheap* too."
    assert selection.text() == "We dug.[1] Twice.\n\n[1] It was cheap too."
    assert 'href="#note-1"' in selection.html()
    assert 'id="note-1"' in selection.html()


NOTES = "<ol><li id=a>The first of the notes<li id=b>The second of the notes</ol>"


def test_other_notes_stay_out():
    html = f"<p>x<sup><a href=#a>1</a></sup><span hidden><sup><a href=#b>2</a></sup></span></p>{NOTES}"
    assert "second" not in select(html, "p").text()
    assert "first" not in select(html, "body", "ol").text()


def test_a_link_to_a_section_or_to_another_page_is_no_note():
    html = f"<p><sup><a href=#s>1</a></sup><sup><a href=/other#a>2</a></sup></p><div id=s><h2>Secret section here</h2></div>{NOTES}"
    assert select(html, "p").text() == "1^2"


def test_a_note_of_several_paragraphs_that_is_cited_twice():
    html = "<p>x<sup><a href=#n>3</a></sup> y<sup><a href=#n>3</a></sup></p><div id=n><p>One paragraph<p>Another</div>"
    assert select(html).markdown() == "x[^3] y[^3]\n\n[^3]: One paragraph\n\n    Another"


def test_a_note_keeps_its_own_links():
    html = "<p>x<sup><a href=./b#n%C3%A9>1</a></sup><p id=né>See <a href=#smith>Smith 2001</a>, page 4"
    assert select(html).markdown().endswith("[^1]: See [Smith 2001](https://example.com/a/b#smith), page 4")


def test_notes_that_share_a_block_do_not_come_along():
    html = "<p id=a>x<sup><a href=#n1>1</a></sup><p><a name=n1>1</a> The first.<br><a name=n2>2</a> Secret"
    assert "Secret" not in select(html, "#a").text()


def test_a_number_that_leads_to_a_step_is_no_note():
    assert "[^" not in select(f"<p>Repeat step <a href=#a>1</a>.</p>{NOTES}").markdown()


def test_references_in_one_pair_of_brackets():
    markdown = select(f"<p>We dug [<a href=#a>1</a>, <a href=#b>2</a>].</p>{NOTES}").markdown()
    assert markdown.startswith("We dug [^1], [^2].")


def test_a_note_that_nothing_cites_keeps_its_number():
    assert "2. The second" in select(f"<p>We dug <a href=#a>[1]</a>.</p>{NOTES}").markdown()
