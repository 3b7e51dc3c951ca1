"""Finding a selection again on a page that has changed."""

from clipwell.track.awtm import AwtmWeights
from clipwell.track.edtm import EdtmWeights
from clipwell.track.match import Match
from clipwell.track.tracker import METHODS, Tracker

__all__ = ["METHODS", "AwtmWeights", "EdtmWeights", "Match", "Tracker"]
