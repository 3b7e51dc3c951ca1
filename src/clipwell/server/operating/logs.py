"""Logs without secrets."""

import logging
import re

# The keys of links, API tokens, all of an address but its host, and the values that a database quotes back.
SECRETS = re.compile(
    r"(/(?:join|shared|feeds)/)[^\s/]+|(\bcw_)[\w-]+|(?<=://)(?:[^\s/]*@)?([^\s/?]*/?)[^\s'\"]*|(\bDETAIL: ).*"
)


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub(lambda found: f"{''.join(filter(None, found.groups()))}…", super().format(record))
