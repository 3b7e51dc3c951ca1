"""What the items of a list are known by, and which of them deserve an alert."""

from clipwell import Value
from clipwell.changes import Snapshot, compare
from clipwell.changes.item_rules import ItemRules, find_item_news
from clipwell.changes.items import list_items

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


def test_another_appointment_on_the_same_day_is_new():
    old = listing("Tue 12 Jan|14:00|Dr Jones", "Wed 13 Jan|09:00|Dr Patel")
    for slot in ("Tue 12 Jan|08:15|Dr Singh", "Tue 12 Jan|08:15|Dr Jones"):
        new, changes = news(old, listing(slot, "Wed 13 Jan|09:00|Dr Patel"))
        assert (len(new), changes) == (1, [])


def test_removing_one_of_two_rows_of_a_day_changes_no_other():
    monday = ("Mon 11 Jan|09:00|Dr Patel", "Mon 11 Jan|14:00|Dr Jones")
    assert news(listing(*monday, "Tue 12 Jan|10:00|Dr Jones"), listing(monday[1], "Tue 12 Jan|10:00|Dr Jones")) == (
        [],
        [],
    )


def test_a_row_without_a_link_may_change_its_words():
    assert news(listing("API|Up", "Mail|Up"), listing("API|Slow", "Mail|Up")) == ([], ["b: Up → Slow"])


def test_a_link_that_always_leads_to_the_latest_does_not_hide_the_new_item():
    old = listing("Winter report@/latest.pdf", "Autumn report@/autumn.pdf")
    new = listing("Spring report@/latest.pdf", "Winter report@/winter.pdf", "Autumn report@/autumn.pdf")
    seen = [item.key for item in list_items(old)]
    assert [item.title for item in find_item_news(NEW_AND_CHANGED, compare(old, new), seen).new] == ["Spring report"]
