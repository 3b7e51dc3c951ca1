"""The models' features have names, and weights that were fitted to other features are refused."""

import pytest

from clipwell import Crowd
from clipwell.neural import FEATURE_NAMES, StaleWeightsError, load_weights, save_model
from clipwell.recommend import cold, confidence

MODELS = pytest.mark.parametrize("model", [cold, confidence], ids=["cold", "confidence"])


def stored_names(model):
    return load_weights(model.WEIGHTS_PATH)[FEATURE_NAMES].tolist()


@pytest.fixture
def store_names(monkeypatch, tmp_path):
    """Make a model use a copy of its weights that claims to be fitted to other features."""

    def store(model, names):
        path = tmp_path / model.WEIGHTS_PATH.name
        save_model(path, load_weights(model.WEIGHTS_PATH), tuple(names))
        monkeypatch.setattr(model, "WEIGHTS_PATH", path)

    return store


@MODELS
def test_no_two_features_have_one_name(model):
    names = stored_names(model)
    assert len(set(names)) == len(names)


@MODELS
def test_weights_that_lack_a_feature_are_refused_with_its_name(model, blog, store_names):
    *older_names, new_name = stored_names(model)
    store_names(model, older_names)
    with pytest.raises(StaleWeightsError, match=rf"{model.WEIGHTS_PATH.name}.*added: \['{new_name}'\]"):
        Crowd().recommend(blog.recipe(1))


@MODELS
def test_weights_for_a_removed_feature_are_refused_with_its_name(model, blog, store_names):
    store_names(model, [*stored_names(model), "emoji_density"])
    with pytest.raises(StaleWeightsError, match=r"removed: \['emoji_density'\]"):
        Crowd().recommend(blog.recipe(1))


@MODELS
def test_weights_for_the_features_in_another_order_are_refused(model, blog, store_names):
    store_names(model, reversed(stored_names(model)))
    with pytest.raises(StaleWeightsError, match="order"):
        Crowd().recommend(blog.recipe(1))


def test_a_new_confidence_feature_is_noticed_when_recommending_from_clips(blog, monkeypatch):
    monkeypatch.setitem(confidence.CLIP_FEATURES, "is_unanimous", lambda analysis, candidate: 1.0)
    crowd = Crowd()
    crowd.add(blog.usual(1))
    with pytest.raises(StaleWeightsError, match="is_unanimous"):
        crowd.recommend(blog.recipe(2))
