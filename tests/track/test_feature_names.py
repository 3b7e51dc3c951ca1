"""The ranker's weights carry the names of the features that they were fitted to."""

import pytest

from clipwell import Page, Tracker
from clipwell.neural import FEATURE_NAMES, StaleWeightsError, load_weights, save_model
from clipwell.track import ranker
from clipwell.track.features import content

BEFORE = "<h1>Rates</h1><p>CHF <b>1.04</b></p><p>USD <b>0.92</b></p>"
AFTER = "<h1>Rates</h1><p>USD <b>0.93</b></p><p>CHF <b>1.05</b></p>"


def track():
    return Tracker(Page(BEFORE).select("p:first-of-type > b")).find(Page(AFTER))


def shipped_names():
    return load_weights(ranker.WEIGHTS_FILE)[FEATURE_NAMES].tolist()


def use_weights_fitted_to(names, folder, monkeypatch):
    path = folder / "ranker.npz"
    save_model(path, load_weights(ranker.WEIGHTS_FILE), tuple(names))
    monkeypatch.setattr(ranker, "WEIGHTS_FILE", path)


def test_the_shipped_weights_fit_the_features():
    assert track().selection.text() == "1.05"


def test_each_feature_has_a_name_of_its_own():
    names = shipped_names()
    page_feature_count, node_feature_count = load_weights(ranker.WEIGHTS_FILE)["rough.weight"].shape
    assert len(set(names)) == len(names) == node_feature_count + page_feature_count


def test_a_feature_that_was_added_without_training_is_named(monkeypatch):
    same_text_features = content.same_text_features

    def with_new_feature(target, pages):
        yield from same_text_features(target, pages)
        yield "has_image", pages.new.images > 0

    monkeypatch.setattr(content, "same_text_features", with_new_feature)
    with pytest.raises(StaleWeightsError, match=r"added: \['has_image'\]"):
        track()


def test_a_feature_that_only_the_weights_have_is_named(tmp_path, monkeypatch):
    use_weights_fitted_to([*shipped_names(), "page:has_form"], tmp_path, monkeypatch)
    with pytest.raises(StaleWeightsError, match=r"removed: \['page:has_form'\]"):
        track()


def test_weights_for_the_same_features_in_another_order_are_refused(tmp_path, monkeypatch):
    use_weights_fitted_to(reversed(shipped_names()), tmp_path, monkeypatch)
    with pytest.raises(StaleWeightsError, match="order"):
        track()
