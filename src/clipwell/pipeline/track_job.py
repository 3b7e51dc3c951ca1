"""Tracking a saved selection to the page of a source, and preparing the output of what was found."""

import json
from dataclasses import replace

from clipwell.errors import ClipwellError, StatusError
from clipwell.page import Selection
from clipwell.pipeline.output import Output, OutputSettings, prepare_output
from clipwell.pipeline.reader import OpenDocument, SourceReader
from clipwell.track import Match, Tracker
from clipwell.track.intent import Follow


class TrackJob:
    """One selection and one source. A saved page is taken to be from the selection's URL, unless the reader has one."""

    def __init__(self, selection: Selection, name: str, reader: SourceReader) -> None:
        self._selection = selection
        self._reader = replace(reader, url=reader.url or selection.page.url)
        self._source = self._reader.name_source(name)
        self._opened: OpenDocument | None = None
        self.notes: list[str] = []

    def find(self, method: str, follow: Follow) -> Match:
        """Read the source and find the selection on it. An HTTP error gives the status `blocked`."""
        tracker = Tracker(self._selection, method, follow=follow)
        try:
            document = self._reader.read(self._source, earlier=self._selection.page)
            self._opened = OpenDocument(self._reader, document, self.notes)
        except StatusError as error:
            return Match("blocked", None, 1.0, f"{self._source.label}: {error}")
        except ClipwellError as error:
            raise ClipwellError(f"{self._source.label}: {error}") from None
        blank = self._opened.read_blank()
        return tracker.find(blank.page, {**self._selection.assets, **blank.assets} if blank.assets else None)

    def prepare_output(self, match: Match, settings: OutputSettings) -> Output | None:
        """Return the output of what was found. If nothing was, only JSON has an output, which says why."""
        fields: dict[str, object] = {"status": match.status, "confidence": round(match.confidence, 3)}
        if match.status == "found" and match.selection and self._opened:
            make_loader = self._opened.make_asset_loader
            return prepare_output(self._source, [match.selection], settings, fields, make_loader, self.notes)
        if settings.format_name != "json":
            return None
        candidates = [{**candidate.mark_paths(), "text": candidate.text()} for candidate in match.candidates]
        fields |= {"reason": match.reason, "missing": match.missing, "candidates": candidates}
        return Output(match.status, json.dumps(fields) + "\n")
