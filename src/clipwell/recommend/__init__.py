"""Recommending a selection, from earlier clips of the site or from the page alone."""

from clipwell.dom.sites import site_of
from clipwell.recommend.cic import MiningSettings
from clipwell.recommend.crowd import METHODS, Crowd
from clipwell.recommend.recommendation import Recommendation
from clipwell.recommend.rules import RuleFolder
from clipwell.recommend.teaching import teaches

__all__ = ["METHODS", "Crowd", "MiningSettings", "Recommendation", "RuleFolder", "site_of", "teaches"]
