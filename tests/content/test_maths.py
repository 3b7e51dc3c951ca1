import pytest
from support.markup import select

TEX = r"\frac{a_1}{2}"
MATHML = "<mfrac><msub><mi>a</mi><mn>1</mn></msub><mn>2</mn></mfrac>"
ANNOTATED = f"<semantics>{MATHML}<annotation encoding=application/x-tex>{TEX}</annotation></semantics>"
LIBRARY = "<script src=/mathjax.js></script>"
INLINE = {
    "KaTeX": f"<span class=katex><span class=katex-mathml><math>{ANNOTATED}</math></span><span class=katex-html>2a1</span></span>",
    "MathJax 2": f"""<span class=MathJax_Preview>2a1</span><span class=MathJax><nobr>2a1</nobr><math>{MATHML}</math></span><script
type=math/tex>{TEX}</script>""",
    "MathJax 2, not drawn": f"<script type=math/tex>{TEX}</script>",
    "MathJax 4": f"<mjx-container><mjx-math data-latex='{TEX}'>2a1</mjx-math></mjx-container>",
    "MediaWiki": rf"""<span class=mwe-math-element><span style='display: none'><math alttext='{{\displaystyle {TEX}}}'>{MATHML}</math></span><img
class=mwe-math-fallback-image-inline src=/a.svg alt=x></span>""",
    "Sphinx": rf"<span class='math notranslate'>\({TEX}\)</span>",
    "Stack Exchange": f"<span class=math-container>${TEX}$</span>",
    "WordPress": f"<img class=latex src=/latex.php alt='{TEX}'>",
    "left to a script": rf"\({TEX}\){LIBRARY}",
    "in dollars": f"${TEX}$<script>MathJax = {{tex: {{inlineMath: [['$', '$']]}}}}</script>",
}
DISPLAYED = {
    "KaTeX": f"<span class=katex-display>{INLINE['KaTeX']}</span>",
    "MathJax 2": f"<div class=MathJax_Display><span class=MathJax>2a1</span></div><script type='math/tex; mode=display'>{TEX}</script>",
    "MathML": f"<math display=block>{ANNOTATED}</math>",
    "MkDocs": rf"<div class=arithmatex>\[{TEX}\]</div>",
    "left to a script": f"$${TEX}$${LIBRARY}",
}


@pytest.mark.parametrize("name", INLINE)
def test_a_formula_in_a_line(name):
    selection = select(f"<p>So {INLINE[name]} holds</p>")
    assert selection.markdown() == selection.text() == f"So ${TEX}$ holds"
    assert selection.html().count("<mfrac>") == 1


@pytest.mark.parametrize("name", DISPLAYED)
def test_a_formula_on_its_own(name):
    assert select(f"<div>So {DISPLAYED[name]} holds</div>").markdown() == f"So\n\n$$\n{TEX}\n$$\n\nholds"


def test_mathml_alone_becomes_tex():
    drawn = f"<mjx-container><svg></svg><mjx-assistive-mml><math>{MATHML}<mo>−</mo><msqrt><mi>x</mi></msqrt></math></mjx-assistive-mml></mjx-container>"
    assert select(drawn).markdown() == r"$\frac{a_{1}}{2}-\sqrt{x}$"


def test_a_piece_of_a_formula_is_the_formula():
    assert select(INLINE["KaTeX"], ".katex-html").text() == f"${TEX}$"


def test_prices_code_and_prose_are_no_formulas():
    html = rf"<p>From $5 to $10, <code>\(a\)</code></p><div class=math><h2>Maths</h2><p>Sums</div>{LIBRARY}"
    assert select(html).markdown() == "From $5 to $10, `\\(a\\)`\n\n## Maths\n\nSums"


def test_tex_stays_text():
    selection = select(
        r"<body><script type=math/tex>\text{<img src=x onerror=alert(1)>} [a](javascript:b) \frac{</script>"
    )
    assert "<img" not in selection.markdown()
    assert "](" not in selection.markdown()
    assert "onerror=alert(1)&gt;" in selection.html()


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<math><mfenced open=[ close=]><mi>a</mi><mi>b</mi></mfenced></math>", "$[a,b]$"),
        (
            "<mjx-container><mjx-math><mjx-msup><mjx-mi><mjx-c class='mjx-c1D465 TEX-I'></mjx-c></mjx-mi><mjx-script><mjx-mn><mjx-c class=mjx-c32>",
            "$x^{2}$",
        ),
        ("<mjx-container><svg><g data-mml-node=math><g data-mml-node=mi><use data-c=1D44E /></g></g></svg>", "$a$"),
        (rf"<p>\begin{{align}} a &= b \end{{align}}</p>{LIBRARY}", r"$$\begin{align} a &= b \end{align}$$"),
        (f"<p>$$a<br>=b$$</p>{LIBRARY}", "$$a =b$$"),
        ("<div data-math=true><p>A lesson</p></div><img class=math src=a.png alt='Doing sums'>", "A lesson"),
    ],
)
def test_rarer_spellings(html, text):
    assert select(html).text() == text


def test_less_than_in_the_text_of_a_formula():
    assert "<mi>z</mi>" in select(r"<span class=math>\(\text{if x&lt;y} z\)</span>").html()


@pytest.mark.parametrize("formula", [f"${TEX}$", rf"\({TEX}\)"])
def test_evident_tex_needs_no_library(formula):
    assert select(f"<p>So {formula} holds").markdown() == f"So ${TEX}$ holds"


def test_one_evident_formula_vouches_for_the_plain_ones():
    assert select("<p>If $n$ is even, so is $n^2$.").markdown() == "If $n$ is even, so is $n^2$."


@pytest.mark.parametrize("text", ["From $5 to $10", r"Set $HOME\bin or $PATH", "Either $MY_NAME$ or $$ 5 $$", r"\(a\)"])
def test_dollars_without_tex_are_no_formulas(text):
    assert "<math" not in select(f"<p>{text} <code>${TEX}$</code>").html()
