import pytest

from clipwell import Page
from clipwell.changes import Snapshot
from clipwell.changes.returning import layout_of, may_have_returned

STATUS = "<p>Out for delivery</p><p>Arrives at 10</p>"
ACCOUNT = "<p class=account>Account of Ann Berg: £520</p>"


def box(inner, drop=()):
    return Page(f"<main>{inner}</main>").select("main", drop)


PICKED = box(STATUS + ACCOUNT, ".account")


@pytest.mark.parametrize(
    ("inner", "drop"),
    [
        (STATUS + "<div class=user>Signed in, balance £80</div>", []),
        (STATUS + "<p>£80</p>", []),
        (
            "<p>Signed for at the door of the next house by a Mr Berg, for the account of Ann</p>" + ACCOUNT,
            [".account"],
        ),
        ("<p>Out for delivery <b>Berg, 4 Quay Street</b></p><p>Arrives at 10</p>", []),
        (STATUS + "<img src=face.png>", []),
        (STATUS + ACCOUNT + "<p>Account of Ann Berg: £80</p>", [".account"]),
        (STATUS + "<p class=ad>Buy boots</p><p>Balance £80</p>", [".ad"]),
    ],
)
def test_a_dropped_part_may_be_back(inner, drop):
    assert may_have_returned(PICKED, Snapshot.of(PICKED), box(inner, drop))


@pytest.mark.parametrize(
    ("inner", "drop"),
    [
        ("<p>Delivered to a neighbour</p>" + ACCOUNT, [".account"]),
        (STATUS.replace("10", "11"), []),
        ("<p>Delivered</p><p>Left at the door</p>", []),
        ("<p>Delivered</p><div class=user>Account of Ann Berg: £80</div>", [".user"]),
    ],
)
def test_it_is_not_back(inner, drop):
    assert not may_have_returned(PICKED, Snapshot.of(PICKED), box(inner, drop))


def test_after_an_approval_only_a_new_layout_or_the_same_words_count():
    approved = box("<p>Delivered</p>")
    earlier, layout = Snapshot.of(approved), layout_of(approved)
    assert not may_have_returned(PICKED, earlier, box("<p>Collected by the owner</p>"), layout)
    assert may_have_returned(PICKED, earlier, box("<p>Delivered</p><div>Balance £80</div>"), layout)
    assert may_have_returned(PICKED, earlier, box("<p>Delivered</p><p>Account of Ann Berg</p>"), layout)


def test_a_dropped_column_may_have_fewer_rows():
    def table(names):
        return box("<table>" + "".join(f"<tr><td>{name}<td class=mail>{name}@a.example" for name in names), ".mail")

    picked = table(["ann", "bob", "cy", "dee", "eve"])
    assert not may_have_returned(picked, Snapshot.of(picked), table(["ann", "flo"]))


def test_a_dropped_code_is_known_among_other_words():
    picked = box(STATUS + "<p class=pin>PIN 4829</p>", ".pin")
    found = box("<p>Enter 4829 at the locker</p><p class=pin>PIN 4829</p>", ".pin")
    assert may_have_returned(picked, Snapshot.of(picked), found)
