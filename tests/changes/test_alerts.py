"""Which checks raise an alert."""

import json

import pytest

from clipwell import Page
from clipwell.changes import Snapshot, alerts
from clipwell.changes.alerts import AlertState
from clipwell.changes.phrases import has_phrase
from clipwell.changes.rules import AlertRules


def told(texts, **rules):
    """The summary of each check's alert, or None. The state is stored and read back between checks."""
    old, *later = (Snapshot.of(Page(f"<p>{text}").select("p")) for text in texts)
    state, summaries = AlertState(), []
    for new in later:
        alert, state = alerts.on_found(AlertRules(**rules), state, old, new)
        state = AlertState.from_json(json.loads(json.dumps(state.to_json())))
        summaries.append(alert and alert.summary)
        old = new
    return summaries


@pytest.mark.parametrize(
    ("text", "phrase", "is_there"),
    [
        ("Sales Representative", "SRE", False),
        ("Senior SRE, remote", "sre", True),
        ("unavailable", "available", False),
        ("Available now", "available", True),
        ("Not in stock", "in stock", False),
        ("In\xa0stockShips today", "in stock", True),
        ("~~In stock~~", "in stock", False),
        ("Room 101", "10", False),
        ("Learn C++ today", "c++", True),
        ("この商品は在庫ありです", "在庫あり", True),
    ],
)
def test_a_phrase_is_whole_words(text, phrase, is_there):
    assert has_phrase(text, phrase) is is_there


def test_every_restock_is_told_at_once():
    texts = ["Sold out", "In stock: 3 left", "Sold out", "In stock: 3 left", "In stock: 2 left"]
    appeared, vanished = "“In stock” has appeared", "“In stock” has vanished"
    assert told(texts, phrase="In stock") == [appeared, vanished, appeared, None]


def test_a_sale_that_repeats_each_week_is_told_each_time():
    weeks = (["$50"] * 4 + ["$40"] * 3) * 6
    assert told(weeks, threshold=45, direction="below").count("it has fallen below 45") == 6


@pytest.mark.parametrize(
    ("direction", "expected"),
    [
        ("either", ["it has fallen below 40", "it has reached 40"]),
        ("below", ["it has fallen below 40", None]),
        ("above", [None, "it has reached 40"]),
    ],
)
def test_a_threshold_has_a_direction(direction, expected):
    assert told(["$49", "$39", "$40"], threshold=40, direction=direction) == expected


@pytest.mark.parametrize(
    ("threshold", "written"), [(1_250_000, "1,250,000"), (12_999.99, "12,999.99"), (0.00005, "0.00005")]
)
def test_a_threshold_is_written_in_full(threshold, written):
    assert told(["9000000", "0"], threshold=threshold) == [f"it has fallen below {written}"]


def test_a_drop_is_from_the_peak_and_adds_up():
    summaries = told(["$100", "$110", "$105", "$99", "$95", "$89"], drop_percent=10)
    assert summaries == [None, None, "it has dropped by 10%, from 110", None, "it has dropped by 10.1%, from 99"]


def test_another_currency_crosses_nothing():
    summaries = told(["$49", "£37", "£36", "$39"], threshold=40)
    assert summaries == [
        "its currency has changed from USD to GBP",
        None,
        "its currency has changed from GBP to USD, and it has fallen below 40",
    ]


def test_a_lost_number_is_told_and_a_crossing_meanwhile_is_not_lost():
    assert told(["$49", "Sold out", "$35"], threshold=40) == ["it no longer shows a number", "it has fallen below 40"]


def test_every_rule_that_fires_is_named():
    assert told(["$49", "Sale $35"], threshold=40, phrase="sale") == ["“sale” has appeared, and it has fallen below 40"]


@pytest.mark.parametrize("last", ["Open", "Shut"])
def test_a_page_that_keeps_alternating_is_damped_and_its_final_state_is_told(last):
    summaries = told(["Open", "Shut"] * 20 + [last] * 4, on_change=True)
    assert summaries[:7] == ["it has changed"] * 7
    [final] = filter(None, summaries[7:])
    assert final.startswith("it has stopped alternating")


def test_something_new_ends_the_damping_at_once():
    assert told(["$50", "$51"] * 10 + ["$30"], threshold=40, on_change=True)[-1].endswith("it has fallen below 40")
