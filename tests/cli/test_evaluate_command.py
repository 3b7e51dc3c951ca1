import json

import pytest


def test_too_few_clips_are_refused(run):
    assert "two clips or more" in run("evaluate", code=1).stderr


@pytest.mark.chromium
def test_each_method_is_scored_on_the_learned_clips(run):
    run("clip soup.html stew.html --keep .ingredients --learn")
    scores = json.loads(run("evaluate --format json").stdout)
    assert all(scores["methods"][method] == {"precision": 1, "recall": 1, "f1": 1} for method in ("auto", "cic", "mfi"))
    assert scores["methods"]["main"]["precision"] < 0.3
    assert scores["methods_by_area"]["auto"]["f1"] == 1
    assert 0 < scores["methods_by_area"]["main"]["precision"] < 0.3
    assert list(scores["occupancy_weights"])[-1] == "inf"


def test_the_best_occupancy_weight_is_named(run):
    run("clip soup.html stew.html --keep .ingredients --learn")
    assert run("evaluate --no-area").stdout.endswith("The best λ is 2.\n")


def test_clip_files_can_be_given(run):
    run("clip soup.html --keep h1 --save a.clip")
    run("clip stew.html --keep footer --save b.clip")
    assert json.loads(run("evaluate a.clip b.clip --no-area --format json").stdout)["methods"]["cic"]["f1"] == 0
