"""Tracking a saved selection to the page of a source, and preparing the output of what was found."""

import json
from dataclasses import replace
from functools import partial

from clipwell.errors import StatusError
from clipwell.page import Selection
from clipwell.pipeline.output import Output, OutputSettings, prepare_output
from clipwell.pipeline.sources import SourceReader
from clipwell.track import Match, Tracker
from clipwell.track.intent import Follow


class TrackJob:
    """One selection and one source. A saved page is taken to be from the selection's URL, unless the reader has one."""

    def __init__(self, selection: Selection, source: str, reader: SourceReader) -> None:
        self._selection = selection
        self._source = source
        self._reader = replace(reader, url=reader.url or selection.page.url, earlier_page=selection.page)
        self.notes: list[str] = []

    def find(self, method: str, follow: Follow) -> Match:
        """Read the source and find the selection on it. An HTTP error gives the status `blocked`."""
        tracker = Tracker(self._selection, method, follow=follow)
        try:
            blank = self._reader.read_blank(self._source, self.notes)
        except StatusError as error:
            return Match("blocked", None, 1.0, str(error))
        return tracker.find(blank.page, {**self._selection.assets, **blank.assets} if blank.assets else None)

    def prepare_output(self, match: Match, settings: OutputSettings) -> Output | None:
        """Return the output of what was found. If nothing was, only JSON has an output, which says why."""
        fields: dict[str, object] = {"status": match.status, "confidence": round(match.confidence, 3)}
        if match.status == "found" and match.selection:
            make_loader = partial(self._reader.make_asset_loader, self._source)
            return prepare_output([match.selection], settings, fields, make_loader, self.notes)
        if settings.format_name != "json":
            return None
        candidates = [{**candidate.mark_paths(), "text": candidate.text()} for candidate in match.candidates]
        fields |= {"reason": match.reason, "missing": match.missing, "candidates": candidates}
        return Output(match.status, json.dumps(fields) + "\n")
