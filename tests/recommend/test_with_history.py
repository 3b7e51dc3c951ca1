import pytest

from clipwell import Crowd, Page
from clipwell.recommend import history


def crowd_of(*selections, user=None):
    crowd = Crowd()
    for number, selection in enumerate(selections):
        crowd.add(selection, user=user or f"user{number}")
    return crowd


def same(found, selection):
    return found.selection.markdown() == selection.markdown()


@pytest.mark.parametrize("number", range(2, 8))
def test_right_after_one_correction(blog, number):
    found = crowd_of(blog.usual(1)).recommend(blog.recipe(number))
    assert same(found, blog.usual(number))
    assert (found.basis, found.clips) == ("crowd", 1)
    assert len(found.selection.keep + found.selection.drop) <= 4


def test_one_value_among_prose(blog):
    assert crowd_of(blog.recipe(1).select(".price")).recommend(blog.recipe(2)).selection.text() == "$2.50"


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize("spoilt", ["body", "nav", "#comments"])
def test_a_careless_or_hostile_minority_does_not_spoil_it(blog, spoilt, place):
    clips = [blog.usual(1), blog.usual(2)]
    clips.insert(place, blog.recipe(3).select(spoilt))
    assert same(crowd_of(*clips).recommend(blog.recipe(4)), blog.usual(4))


@pytest.mark.parametrize("pages", [1, 100])
def test_a_hundred_bad_clips_by_one_user_count_as_one(blog, pages):
    def with_bad(times):
        crowd = crowd_of(blog.usual(1), blog.usual(2))
        for number in range(times):
            crowd.add(blog.recipe(10 + number % pages).select("nav"), user="spammer")
        found = crowd.recommend(blog.recipe(4))
        return found.selection.keep, found.selection.drop, found.confidence

    assert with_bad(100) == with_bad(1)


def test_a_clip_of_everything_does_not_win_where_the_others_disagree(blog):
    crowd = crowd_of(blog.recipe(1).select(".story"), blog.recipe(2).select(".recipe"), blog.recipe(3).select("body"))
    assert "Privacy" not in crowd.recommend(blog.recipe(4)).selection.text()


def test_templates_are_told_apart(blog):
    crowd = crowd_of(blog.usual(1), blog.usual(2), blog.usual(3), blog.listing(1).select(".card h2"))
    assert same(crowd.recommend(blog.recipe(4)), blog.usual(4))
    assert same(crowd.recommend(blog.listing(9)), blog.listing(9).select(".card h2"))


def test_an_unfamiliar_template_or_a_redesign_goes_to_the_cold_model(blog):
    crowd = crowd_of(blog.usual(1), blog.usual(2))
    redesigned = Page(
        f"<div class=shell><h2>Soup</h2><div class=copy><p>{blog.prose(1)}<p>{blog.prose(2)}</div></div>",
        url="https://blog.example/1",
    )
    for page in (blog.listing(1), redesigned):
        found = crowd.recommend(page)
        assert found.basis == "page"
        assert found.selection == Crowd().recommend(page).selection


def test_other_ways_to_clip_are_alternatives(blog):
    crowd = crowd_of(*map(blog.usual, (1, 2, 3)), *(blog.recipe(n).select(".price") for n in (4, 5)))
    found = crowd.recommend(blog.recipe(6))
    assert same(found, blog.usual(6))
    assert [each.text() for each in found.alternatives] == ["$6.50"]


def test_own_clips_come_first_and_all_of_them_teach(blog):
    crowd = crowd_of(blog.usual(1), blog.usual(2))
    crowd.add(blog.recipe(3).select(".story"), user="me")
    crowd.add(blog.listing(1).select(".card h2"), user="me")
    found = crowd.recommend(blog.recipe(4), user="me")
    assert (found.basis, same(found, blog.recipe(4).select(".story"))) == ("own", True)
    assert same(crowd.recommend(blog.listing(5), user="me"), blog.listing(5).select(".card h2"))
    assert same(crowd.recommend(blog.recipe(4), user="stranger"), blog.usual(4))


def test_the_latest_wins_where_own_clips_disagree(blog):
    crowd = crowd_of(*map(blog.usual, (1, 2, 3)), blog.usual(4).without(".steps"), user="me")
    assert same(crowd.recommend(blog.recipe(5), user="me"), blog.usual(5).without(".steps"))
    crowd.remove(blog.usual(4).without(".steps"), user="me")
    assert same(crowd.recommend(blog.recipe(5), user="me"), blog.usual(5))


def test_a_small_pick_overrides_nothing(blog):
    found = crowd_of(blog.usual(1), blog.recipe(2).select(".price"), user="me").recommend(blog.recipe(3), user="me")
    assert same(found, blog.usual(3))
    assert found.alternatives[0].text() == "$3.50"


@pytest.mark.parametrize("teacher", ["me", "another"])
def test_an_uncorrected_recommendation_overrides_nothing(blog, teacher):
    crowd = crowd_of(blog.usual(1), user=teacher)
    crowd.add(Crowd().recommend(blog.recipe(2)).selection, user="me")
    assert same(crowd.recommend(blog.recipe(3), user="me"), blog.usual(3))


def test_the_number_of_clips_held_is_bounded(blog, monkeypatch):
    monkeypatch.setattr(history, "MAX_CLIPS", 5)
    crowd = crowd_of(blog.recipe(1).select(".story"), user="rare")
    for number in range(20):
        crowd.add(blog.usual(number), user="busy")
    assert crowd.recommend(blog.recipe(30), user="busy").clips == 4
    assert same(crowd.recommend(blog.recipe(30), user="rare"), blog.recipe(30).select(".story"))
    crowd.remove(blog.usual(0), user="busy")


@pytest.mark.parametrize("lone", ["body", ".sidebar", "#comments", ".story"])
def test_a_lone_clip_does_not_spoil_two_that_pick_a_few_values(blog, lone):
    """The values are what the cold model finds implausible here, and they must not be set aside for that."""
    crowd = crowd_of(*(blog.recipe(n).select([".price", ".ad"]) for n in (1, 2)), blog.recipe(3).select(lone))
    assert crowd.recommend(blog.recipe(4)).selection.text().split() == "$4.50 Buy pan number 4".split()
