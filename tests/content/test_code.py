import pytest
from support.markup import select

HIGHLIGHTERS = {
    "plain": "<pre><code class='hljs language-python'>if a:\n\n  b(1)\n</code></pre>",
    "Sphinx": """<div class='highlight-python notranslate'><div class=highlight><pre><span></span><span class=linenos>1</span>if a:
<span class=linenos>2</span>\n<span class=linenos>3</span>  b(<span class=mi>1</span>)</pre></div></div>""",
    "Rouge": """<div class='language-python highlighter-rouge'><pre class=highlight><code><table class=rouge-table><tr>
<td class='rouge-gutter gl'><pre class=lineno>1\n2\n3\n</pre><td class=rouge-code><pre>if a:\n\n  b(1)\n</pre></table></code></pre></div>""",
    "Hugo table": """<table class=lntable><tr><td class=lntd><pre><code><span class=lnt>1\n</span><span class=lnt>2\n</span></code></pre>
<td class=lntd><pre class=chroma><code data-lang=python>if a:\n\n  b(1)</code></pre></table>""",
    "Hugo inline": """<pre><code data-lang=python><span class=line><span class=ln>1</span><span class=cl>if a:
</span></span><span class=line><span class=ln>2</span>\n</span><span class=line><span class=ln>3</span>  b(1)</span></code></pre>""",
    "Hugo without classes": """<pre><code class=language-python><span style=display:flex><span style='user-select:none'>1</span>if a:
</span><span style='-webkit-user-select: none'>2</span>\n<span style=user-select:none>3</span>  b(1)</code></pre>""",
    "Hexo": """<figure class='highlight python'><table><tr><td class=gutter><pre><span class=line>1</span><br></pre><td class=code><pre><span
class=line>if a:</span><br><span class=line></span><br><span class=line>  b(<span class=number>1</span>)</span><br></pre></table></figure>""",
    "Gist": """<table data-tagsearch-lang=Python><tr><td class=blob-num></td><td class=blob-code>if a:</td><tr><td class=blob-num></td><td
class=blob-code>\n</td><tr><td class=blob-num></td><td class=blob-code>  b(1)</td></table>""",
    "SyntaxHighlighter": """<div class='syntaxhighlighter  python'><table><tr><td class=gutter><div class='line number1'>1</div><td class=code><div
class=container><div class='line number1'><code class='python keyword'>if</code> a:</div><div class=line>&nbsp;</div><div
class='line number3'><code>&nbsp;&nbsp;</code>b(1)</div></div></table></div>""",
    "Docusaurus": """<pre class='prism-code language-python'><code><span class=token-line>if a:<br></span><span class=token-line><br></span><span
class=token-line>  b(<span class='token number'>1</span>)<br></span></code><button>Copy</button></pre>""",
    "Shiki": "<pre data-language=python><code><span class=line>if a:</span><span class=line></span><span class=line>  b(1)</span></code></pre>",
    "Expressive Code": """<pre data-language=python><code><div class=ec-line><div class=gutter><div class=ln>1</div></div><div class=code>if a:</div></div><div
class=ec-line><div class=code>\n</div></div><div class=ec-line><div class=code>  b(1)</div></div></code></pre>""",
    "Prettify": "<pre class='prettyprint lang-python'><ol class=linenums><li>if a:</li><li></li><li>  b(1)</li></ol></pre>",
    "CodeMirror": """<div class=cm-editor><div class=cm-gutters><div>1</div><div>2</div></div><div class=cm-content data-language=python><div
class=cm-line>if a:</div><div class=cm-line><br></div><div class=cm-line>  b(1)</div></div></div>""",
    "Pandoc": "<pre class='sourceCode python'><code><span id=a><a href=#a></a>if a:</span>\n<span></span>\n<span>  b(1)</span></code></pre>",
    "GitHub": "<div class='highlight highlight-source-python'><pre>if a:\n\n  b(1)</pre></div>",
}


@pytest.mark.parametrize("name", HIGHLIGHTERS)
def test_code_has_its_lines_and_language_and_no_gutter(name):
    assert select(HIGHLIGHTERS[name]).markdown() == "```python\nif a:\n\n  b(1)\n```"


def test_the_language_may_be_named_outside_the_selection():
    assert select(HIGHLIGHTERS["GitHub"], "pre").markdown().startswith("```python\n")


def test_numbers_in_the_code_stay():
    assert select("<pre>x = <span class=num>1</span>\n<span class=hljs-number>2</span></pre>").text() == "x = 1\n2"


def test_a_table_of_codes_is_a_table():
    assert select("<table><tr><td>1<td class=code>DE<tr><td>2<td class=code>FR</table>").rows() == [
        ["1", "DE"],
        ["2", "FR"],
    ]


def test_highlighted_lines_keep_their_line_breaks():
    code = "a = 1\n<span class=highlight-line>b = 2</span><span class=highlight-line>c = 3</span>d = 4"
    assert select(f"<pre>{code}</pre>").text() == "a = 1\nb = 2\nc = 3\nd = 4"


def test_highlighted_lines_that_have_their_breaks_get_no_more():
    assert select("<pre><span class=highlight-line>a = 1</span>\nb = 2</pre>").text() == "a = 1\nb = 2"
