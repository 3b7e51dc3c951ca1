"""Logs without secrets."""

import logging
import re

# Each alternative matches a secret. Its group is the harmless start, which is kept.
SECRETS = re.compile(
    r"(/(?:join|shared|feeds)/)[^\s/]+"  # the key of a link, as in /join/KEY
    r"|(\bcw_)[\w-]+"  # an API token
    r"|(?<=://)(?:[^\s/]*@)?([^\s/?]*/?)[^\s'\"]*"  # all of a URL but its host
    r"|(\bDETAIL: ).*"  # the values that a database quotes back
)


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub(_redact, super().format(record))


def _redact(match: re.Match[str]) -> str:
    return "".join(match.groups(default="")) + "…"
