from pathlib import Path

from publicsuffixlist import PSLFILE, PublicSuffixList

from clipwell.dom.sites import site_of


def test_the_rules_of_one_top_level_domain_answer_as_the_whole_list_does():
    whole_list = PublicSuffixList(accept_encoded_idn=False)
    lines = Path(PSLFILE).read_text("utf-8").splitlines()
    rules = [line.split()[0] for line in lines if line.strip() and not line.startswith("//")]
    for rule in sorted(rules, key=lambda rule: rule[::-1]):
        host = "www.example." + rule.removeprefix("!").replace("*", "any")
        assert site_of(f"https://{host}/") == whole_list.privatesuffix(host)
