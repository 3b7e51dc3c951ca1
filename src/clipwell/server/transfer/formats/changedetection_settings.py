"""Translating one of changedetection.io's watches into ours, and naming each setting that has no counterpart."""

import re
from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, model_validator

from clipwell.dom.converted import KEY_ATTRIBUTE
from clipwell.fetch.request import LANGUAGE_LIST
from clipwell.server.transfer.formats.dates import parse_date
from clipwell.server.transfer.formats.entries import ParsedBookmark, ParsedWatch

# Ours, in seconds.
SHORTEST_INTERVAL = 60
LONGEST_INTERVAL = 30 * 86400
MAX_PHRASE = 200
MAX_IGNORED = 100
UNIT_SECONDS = {"weeks": 604800, "days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}
DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
REGULAR_EXPRESSION = re.compile(r"/.*/[a-z]*", re.DOTALL)
JSON_KEYS = re.compile(r"(?:json:\$?|jq(?:raw)?:)((?:\.?[\w-]+)(?:\.[\w-]+)*)")
UNSUPPORTED = {
    "browser_steps": "Its browser steps are left out. Record them again on its page.",
    "webdriver_js_execute_code": "Its JavaScript is not run.",
    "extract_text": "“Extract text” is left out, so all of the selected text is watched.",
    "extract_lines_containing": "“Extract lines containing” is left out, so all of the selected text is watched.",
    "conditions": "Its conditions are left out, so they hold back no alert.",
    "check_unique_lines": "“Only trigger when unique lines appear” is left out.",
    "sort_text_alphabetically": "Its lines are not sorted. Items that only change places raise no alert.",
    "remove_duplicate_lines": "Its repeated lines are not removed.",
    "ignore_status_codes": "An error status is not ignored.",
    "proxy": "Its proxy is not used.",
    "notification_title": "Its own wording of alerts is left out.",
    "notification_body": "Its own wording of alerts is left out.",
    "notification_screenshot": "Alerts have no screenshot.",
    "llm_intent": "Its instructions for a language model are left out.",
    "link_to_open": "Its “link to open” is left out.",
}


class Settings(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def drop_unset(cls, fields: Any) -> Any:
        """A null or an empty text stands for the default."""
        if not isinstance(fields, dict):
            return fields
        return {name: value for name, value in fields.items() if value not in (None, "")}


class Duration(Settings):
    weeks: FiniteFloat = 0
    days: FiniteFloat = 0
    hours: FiniteFloat = 0
    minutes: FiniteFloat = 0
    seconds: FiniteFloat = 0

    @property
    def total_seconds(self) -> int:
        return round(min(sum(getattr(self, unit) * seconds for unit, seconds in UNIT_SECONDS.items()), 1e10))


class Day(Settings):
    enabled: bool = False
    start_time: str = Field(default="00:00", pattern=r"^([01]?\d|2[0-3]):[0-5]\d$")
    duration: Duration = Duration(hours=24)


class Schedule(Settings):
    enabled: bool = False
    timezone: str = ""
    monday: Day = Day()
    tuesday: Day = Day()
    wednesday: Day = Day()
    thursday: Day = Day()
    friday: Day = Day()
    saturday: Day = Day()
    sunday: Day = Day()


class Timing(Settings):
    time_between_check: Duration = Duration()
    time_schedule_limit: Schedule = Schedule()


class RestockSettings(Settings):
    in_stock_processing: str = "in_stock_only"
    follow_price_changes: bool = True
    price_change_min: FiniteFloat | None = None
    price_change_max: FiniteFloat | None = None
    price_change_threshold_percent: FiniteFloat | None = None


class Watch(Timing):
    """A watch, or a tag, whose settings are added to those of its watches."""

    model_config = ConfigDict(extra="allow")

    url: str = ""
    title: str = ""
    page_title: str = ""
    tag: str = ""
    tags: list[str] = []
    date_created: float = 0
    paused: bool = False
    processor: str = "text_json_diff"
    fetch_backend: str = "system"
    method: str = "GET"
    headers: dict[str, str] = {}
    include_filters: list[str] = []
    css_filter: str = ""
    subtractive_selectors: list[str] = []
    ignore_text: list[str] = []
    trigger_text: list[str] = []
    text_should_not_be_present: list[str] = []
    filter_text_added: bool = True
    filter_text_removed: bool = True
    filter_text_replaced: bool = True
    time_between_check_use_default: bool | None = None
    notification_urls: list[str] = []
    notification_muted: bool = False
    overrides_watch: bool = False
    restock_settings: RestockSettings | None = None
    processor_config_restock_diff: RestockSettings | None = None


class Application(Settings):
    tags: dict[str, Watch] = {}
    fetch_backend: str = "html_requests"
    global_ignore_text: list[str] = []
    global_subtractive_selectors: list[str] = []
    notification_urls: list[str] = []
    all_paused: bool = False
    all_muted: bool = False
    scheduler_timezone_default: str = "UTC"


class GlobalSettings(Settings):
    headers: dict[str, str] = {}
    requests: Timing = Timing()
    application: Application = Application()

    def tags_of(self, watch: Watch) -> list[Watch]:
        return [self.application.tags[uuid] for uuid in watch.tags if uuid in self.application.tags]


def translate_watch(uuid: str, source: Watch, defaults: GlobalSettings) -> list[ParsedBookmark]:
    """Return our watches for one of theirs. That is one, but a product's price and its stock are two."""
    tags = defaults.tags_of(source)
    if source.processor != "restock_diff":
        return [_translate(uuid, source, defaults, None)]
    restock = _restock_settings([*(tag for tag in tags if tag.overrides_watch), source])
    bookmarks = []
    if restock.follow_price_changes:
        bookmarks.append(_translate(uuid, source, defaults, "price"))
    if restock.in_stock_processing != "off" or not bookmarks:
        bookmarks.append(_translate(uuid, source, defaults, "in_stock"))
    return bookmarks


def _restock_settings(sources: list[Watch]) -> RestockSettings:
    found = (each.restock_settings or each.processor_config_restock_diff for each in sources)
    return next(filter(None, found), RestockSettings())


def _translate(
    uuid: str, source: Watch, defaults: GlobalSettings, product_field: Literal["price", "in_stock"] | None
) -> ParsedBookmark:
    tags = defaults.tags_of(source)
    sources = [source, *tags]
    application = defaults.application
    losses = [loss for name, loss in UNSUPPORTED.items() if any(_is_set(each, name) for each in sources)]
    watch = ParsedWatch(key=f"changedetection.io/{uuid[:100]}/{product_field or ''}", product_field=product_field)
    title = source.title or source.page_title

    if product_field:
        restock = _restock_settings([*(tag for tag in tags if tag.overrides_watch), source])
        alerts = _price_alerts(restock, losses) if product_field == "price" else _stock_alerts(restock)
        title = f"{title or 'Product'} ({'price' if product_field == 'price' else 'availability'})"
    else:
        watch.keep = _translate_filters([source.css_filter, *_gather(sources, "include_filters")], losses)
        dropped = [*_gather(sources, "subtractive_selectors"), *application.global_subtractive_selectors]
        watch.drop = _translate_filters(dropped, losses)
        ignored = [*_gather(sources, "ignore_text"), *application.global_ignore_text]
        watch.settings["ignore"] = _translate_ignored(ignored, losses)
        alerts = _text_alerts(sources, losses)
        watch.waits_for_absence = not _gather(sources, "trigger_text")
    if not (application.all_muted or any(each.notification_muted for each in sources)):
        watch.settings |= alerts
    watch.settings |= _translate_timing(source, defaults, losses)
    _translate_request(source, defaults, watch)

    if source.url.startswith("source:"):
        losses.append("The page's text is watched, and not its source.")
    if source.processor not in ("text_json_diff", "restock_diff"):
        losses.append(f"The page's text is watched, in place of “{source.processor}”.")
    return ParsedBookmark(
        url=source.url.removeprefix("source:").strip(),
        title=title,
        tags=(*(tag.title for tag in tags), *source.tag.split(",")),
        added=parse_date(f"{source.date_created:.0f}"),
        watch=watch,
        problem=_find_problem(source),
        losses=losses,
    )


def _is_set(source: Watch, name: str) -> bool:
    value = (source.model_extra or {}).get(name)
    if name == "browser_steps" and isinstance(value, list):  # its form stores empty rows too
        operations = [step.get("operation") for step in value if isinstance(step, dict)]
        return any(operation not in (None, "", "Choose one", "Goto site") for operation in operations)
    if name == "conditions" and isinstance(value, list):
        return any(isinstance(rule, dict) and rule.get("operator") not in (None, "", "None") for rule in value)
    return bool(value)


def _find_problem(source: Watch) -> str:
    if source.method.upper() != "GET":
        return f"it sends a {source.method[:10]} request, and clipwell only opens addresses"
    if "{{" in source.url or "{%" in source.url:
        return "its address is a template, which clipwell does not fill in"
    return ""


def _gather(sources: list[Watch], name: str) -> list[str]:
    return list(dict.fromkeys(line.strip() for each in sources for line in getattr(each, name) if line.strip()))


def _translate_filters(filters: list[str], losses: list[str]) -> list[str]:
    """Return our selectors for CSS, XPath, and JSON filters that only name keys."""
    selectors = []
    for rule in filter(None, map(str.strip, filters)):
        if match := JSON_KEYS.fullmatch(rule):
            steps = [f'[{KEY_ATTRIBUTE}="/{key}"]' for key in match[1].lstrip(".").split(".")]
            selectors.append(" > li > ".join([f'[{KEY_ATTRIBUTE}=""]', *steps]))
        elif rule.startswith(("json:", "jq:", "jqraw:")):
            losses.append(f"The filter “{rule[:100]}” is left out. Change the selection to pick that part.")
        elif rule.startswith(("xpath:", "xpath1:")):
            path = rule.partition(":")[2].strip().removesuffix("/text()").rstrip("/")
            selectors.append(path if path.startswith("/") else f"({path})")  # or else it would be read as CSS
        else:
            selectors.append(rule.removesuffix("/text()").rstrip("/"))
    return selectors


def _translate_ignored(lines: list[str], losses: list[str]) -> list[str]:
    phrases: list[str] = []
    for line in dict.fromkeys(filter(None, map(str.strip, lines))):
        if REGULAR_EXPRESSION.fullmatch(line):
            losses.append(f"The pattern {line[:100]} is not ignored. Ignore a phrase in its place.")
        elif len(line) > MAX_PHRASE or len(phrases) == MAX_IGNORED:
            losses.append(f"“{line[:100]}” is not ignored, since it is too long or one too many.")
        else:
            phrases.append(line)
    return phrases


def _text_alerts(sources: list[Watch], losses: list[str]) -> dict[str, Any]:
    """Where a trigger has no counterpart, every change alerts, so that none is missed."""
    watch = sources[0]
    if not (watch.filter_text_added and watch.filter_text_removed and watch.filter_text_replaced):
        losses.append("Added, removed and replaced lines all count as changes.")
    phrases = _gather(sources, "trigger_text") + _gather(sources, "text_should_not_be_present")
    if not phrases:
        return {"on_change": True}
    if len(phrases) == 1 and len(phrases[0]) <= MAX_PHRASE and not REGULAR_EXPRESSION.fullmatch(phrases[0]):
        return {"phrase": phrases[0], "on_change": False}
    losses.append(f"The triggers “{'”, “'.join(phrases)[:200]}” are left out, so every change alerts.")
    return {"on_change": True}


def _stock_alerts(restock: RestockSettings) -> dict[str, Any]:
    return {"on_stock": restock.in_stock_processing != "off", "on_change": restock.in_stock_processing == "all_changes"}


def _price_alerts(restock: RestockSettings, losses: list[str]) -> dict[str, Any]:
    alerts: dict[str, Any] = {}
    if restock.price_change_min:
        alerts = {"threshold": restock.price_change_min, "threshold_direction": "below"}
        if restock.price_change_max:
            losses.append(f"A watch has one threshold, so “above {restock.price_change_max:g}” is left out.")
    elif restock.price_change_max:
        alerts = {"threshold": restock.price_change_max, "threshold_direction": "above"}
    if percent := restock.price_change_threshold_percent:
        alerts["drop_percent"] = percent
        losses.append(f"A drop of {percent:g}% alerts, but a rise does not.")
    return alerts or {"on_change": True}


def _translate_timing(source: Watch, defaults: GlobalSettings, losses: list[str]) -> dict[str, Any]:
    timing = defaults.requests if source.time_between_check_use_default else source
    default_seconds = defaults.requests.time_between_check.total_seconds or 3 * 3600
    seconds = timing.time_between_check.total_seconds or default_seconds
    interval = min(max(seconds, SHORTEST_INTERVAL), LONGEST_INTERVAL)
    if interval != seconds:
        losses.append(
            f"It is checked {'once a minute' if interval > seconds else 'every 30 days'}, which is the limit."
        )
    is_paused = source.paused or defaults.application.all_paused
    settings: dict[str, Any] = {"paused_interval" if is_paused else "interval": interval}
    if timing.time_schedule_limit.enabled:
        settings |= _translate_schedule(timing.time_schedule_limit, losses)
        settings["time_zone"] = timing.time_schedule_limit.timezone or defaults.application.scheduler_timezone_default
    return settings


def _translate_schedule(schedule: Schedule, losses: list[str]) -> dict[str, Any]:
    days = {number: day for number, name in enumerate(DAYS) if (day := getattr(schedule, name)).enabled}
    settings: dict[str, Any] = {"check_days": list(days)}
    periods = {(day.start_time, day.duration.total_seconds) for day in days.values()}
    if len(periods) != 1:
        losses.append("Its hours differ from day to day, so it is checked at any hour of its days.")
        return settings
    start_time, seconds = periods.pop()
    if 0 < seconds < UNIT_SECONDS["days"]:
        start = datetime.strptime(start_time, "%H:%M")
        end = start + timedelta(seconds=seconds)
        settings |= {"check_from": f"{start:%H:%M}", "check_until": f"{end:%H:%M}"}
    return settings


def _translate_request(source: Watch, defaults: GlobalSettings, watch: ParsedWatch) -> None:
    """A language is a setting of the watch. Any other header may be a secret."""
    watch.headers = {name.strip().lower(): value.strip() for name, value in (defaults.headers | source.headers).items()}
    if LANGUAGE_LIST.fullmatch(watch.headers.get("accept-language", "")):
        watch.settings["language"] = watch.headers.pop("accept-language")
    backend = defaults.application.fetch_backend if source.fetch_backend == "system" else source.fetch_backend
    watch.settings["render"] = backend != "html_requests"
