"""Fifty watches live through a year of sales, sell-outs, redirects, redesigns, outages, walls and noise, in any order.

The tests check them once a week. SIMULATION_DAYS=1 checks them daily, and SIMULATION_SEED gives another year.
"""

import os
import re
from collections import deque
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone
from support.changing_sites import KINDS, Price
from support.watching import Watched

from clipwell.server.clips.models import Version
from clipwell.server.live.models import Alert

WATCHES = 50
DAYS_BETWEEN_CHECKS = int(os.environ.get("SIMULATION_DAYS", "7"))
SEED = int(os.environ.get("SIMULATION_SEED", "0"))
SIGN_IN = (
    "<title>Sign in | Millbrook</title><h1>Sign in</h1><form><input name=user><input type=password></form>"
    f"<p>{'Members hear first of each sale. ' * 60}</p><p>Membership: <span class=price>$59.00</span></p>"
)
CONSENT = "<title>Before you continue</title><h1>Before you continue</h1><form action=/consent><button>Accept all</button></form>"
BOT_CHECK = "<title>Just a moment...</title><div id=challenge-stage>Checking your browser</div>"
TROUBLES = ["outage", "cut short", "sign in", "consent", "bot check", "other product"]


class Life:
    """One site, its watch, and what its owner should have been told."""

    def __init__(self, person, web, number):
        self.random = Random(f"{SEED} {number}")
        self.site = KINDS[number % len(KINDS)](self.random)
        self.web, self.path = web, f"/page-{number}"
        self.clip = Watched(person, web, self.site.html(0), self.site.selector, self.path, **self.site.settings)
        self.seen = self.site.value
        self.trouble, self.failures = None, 0
        self.recent_changes = deque(maxlen=14)
        self.known_alerts = 0

    def live_one_step(self, day):
        """Change the site, check it, and return what went wrong."""
        # A page that alternates is damped on purpose, and has tests of its own.
        changes = self.random.random() < 0.25 and sum(self.recent_changes) < 5
        self.recent_changes.append(changes)
        if changes:
            self.site.change()
        if self.random.random() < 0.04:
            self.site.redesign()
        if self.random.random() < (0.4 if self.trouble else 0.05):
            self.trouble = None if self.trouble else self.random.choice(TROUBLES)
        self.publish(day)
        status, has_new_version = self.clip.refresh()
        titles = list(Alert.objects.filter(clip=self.clip.id).order_by("id").values_list("title", flat=True))
        alerts, self.known_alerts = titles[self.known_alerts :], len(titles)
        faults = (
            self.judge_trouble(status, has_new_version, alerts)
            if self.trouble
            else self.judge(status, has_new_version, alerts)
        )
        return [f"day {day}, {type(self.site).__name__} at {self.path}: {fault}" for fault in faults]

    def publish(self, day):
        html = self.site.html(day)
        match self.trouble:
            case None:
                self.web.put(self.path, html)
            case "outage":
                self.web.put(self.path, "Try later", status=503)
            case "cut short":
                self.web.put(self.path, html[: len(html) * 2 // 3])
            case "consent" | "bot check":
                self.web.put(self.path, CONSENT if self.trouble == "consent" else BOT_CHECK)
            case "sign in":
                self.web.put(self.path, status=302, Location=self.web.put("/sign-in", SIGN_IN))
            case "other product":
                other = Price(self.random)
                other.title = "Brass doorbell"
                self.web.put(self.path, status=301, Location=self.web.put("/doorbell", other.html(day)))

    def judge_trouble(self, status, has_new_version, alerts):
        self.failures += 1
        if status == "found" or has_new_version:
            yield f"wrong version: {self.trouble} was taken for the page"
        if ["cannot be refreshed" in title for title in alerts] != [True] * (self.failures == 3):
            yield f"false or missed alert at failure {self.failures}: {alerts}"

    def judge(self, status, has_new_version, alerts):
        self.failures = 0
        site, before = self.site, self.seen
        latest = Version.objects.filter(clip=self.clip.id).latest("id")
        self.seen = site.value
        if status != "found":
            yield f"missed: {status}, {self.clip.state()['reason']}"
        elif re.sub(r" \d+ days ago", "", latest.text).split() != site.shown.split() or has_new_version != (
            before != site.value
        ):
            yield f"wrong version: {latest.text!r} for {site.shown!r}, after {before!r}"
        elif isinstance(site, Price) and latest.number != site.value:
            yield f"wrong number: {latest.number} for {site.value}"
        causes = site.expected_causes(before)
        if len(alerts) != bool(causes) or not all(cause in alerts[0] for cause in causes or ()):
            yield f"false or missed alert: {alerts} for {causes}"


@pytest.mark.slow  # 2,600 refreshes
@pytest.mark.chromium  # a consent page is tried in the browser
def test_a_year_brings_no_wrong_version_no_false_alert_and_none_missed(ann, web, monkeypatch):
    lives = [Life(ann, web, number) for number in range(WATCHES)]
    real_now, faults = timezone.now, []
    for day in range(DAYS_BETWEEN_CHECKS, 366, DAYS_BETWEEN_CHECKS):
        monkeypatch.setattr(timezone, "now", lambda day=day: real_now() + timedelta(days=day))
        for life in lives:
            faults += life.live_one_step(day)
    print(f"{Version.objects.count() - WATCHES} new versions, {Alert.objects.count()} alerts, {len(faults)} faults")
    assert not faults, "\n".join(faults[:40])
    assert Alert.objects.count() > 4 * WATCHES
