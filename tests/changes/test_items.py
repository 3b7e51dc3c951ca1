"""What the items of a list are known by, and which of them deserve an alert."""

from clipwell import Value
from clipwell.changes import Snapshot, compare
from clipwell.changes.item_rules import ItemRules, find_item_news

NEW_AND_CHANGED = ItemRules(on_new=True, on_changed=True)


def listing(*lines):
    """Each line is some values with | between them. The first may end in its link, after an @."""
    rows = []
    for line in lines:
        first, *others = line.split("|")
        title, _, url = first.partition("@")
        values = [Value(title, url=url or None), *(Value(text) if text else None for text in others)]
        rows.append(dict(zip("abc", values, strict=False)))
    return Snapshot((), rows=tuple(rows), is_list=True)


def news(old, new, rules=NEW_AND_CHANGED):
    found = find_item_news(rules, compare(old, new), seen=())
    return [item.title for item in found.new], [line for _, lines in found.changed for line in lines]


def test_an_item_with_a_link_keeps_its_identity_under_a_new_title():
    assert news(listing("Baker@/1", "Cook@/2"), listing("Head baker@/1", "Cook@/2")) == ([], ["a: Baker → Head baker"])


def test_a_second_item_with_the_same_title_and_another_link_is_new():
    assert news(listing("Baker@/1", "Cook@/2"), listing("Baker@/3", "Baker@/1", "Cook@/2")) == (["Baker"], [])


def test_a_link_that_all_rows_share_is_not_what_they_are_known_by():
    old = listing("Baker@/apply", "Cook@/apply")
    assert news(old, listing("Porter@/apply", "Baker@/apply", "Cook@/apply")) == (["Porter"], [])


def test_rows_without_links_are_known_by_their_names_and_not_by_their_figures():
    assert news(listing("CHF|0.94", "USD|1.08"), listing("USD|1.09", "CHF|0.94")) == ([], ["b: 1.08 → 1.09"])


def test_a_second_column_tells_namesakes_apart():
    old = listing("Baker|Acme", "Cook|Acme")
    assert news(old, listing("Baker|Crumb", "Baker|Acme", "Cook|Acme")) == (["Baker"], [])


def test_rows_of_figures_are_known_by_their_first_column():
    old = listing("2026-05-01|3.5", "2026-05-02|3.7")
    assert news(old, listing("2026-05-01|3.6", "2026-05-02|3.7", "2026-05-03|3.7")) == (
        ["2026-05-03"],
        ["b: 3.5 → 3.6"],
    )


def test_the_passing_of_time_changes_no_item():
    assert news(
        listing("Baker@/1|2 days ago", "Cook@/2|1 hour ago"), listing("Baker@/1|3 days ago", "Cook@/2|yesterday")
    ) == ([], [])


def test_a_value_that_falls_into_the_limits_is_told():
    rules = ItemRules(on_changed=True, field="b", maximum=20)
    assert news(listing("Mug|$25", "Pot|$40"), listing("Mug|$19", "Pot|$35"), rules) == ([], ["b: $25 → $19"])
