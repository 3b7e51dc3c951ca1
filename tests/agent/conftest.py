import os
import sys
from contextlib import ExitStack

import pytest
from anyio.from_thread import start_blocking_portal
from click.testing import CliRunner
from mcp import Client, StdioServerParameters

from clipwell.agent.server import make_server
from clipwell.cli import main
from clipwell.pipeline.reader import SharedBrowser


class Agent:
    """The official client, for tests that are not asynchronous."""

    def __init__(self, portal, client):
        self._portal = portal
        self._client = client

    def list_tools(self):
        return {tool.name: tool for tool in self._portal.call(self._client.list_tools).tools}

    def start(self, tool, seconds=60, **arguments):
        return self._portal.start_task_soon(self._client.call_tool, tool, arguments, seconds)

    def call(self, tool, **arguments):
        result = self.start(tool, **arguments).result()
        assert not result.is_error, result.content
        return result.structured_content

    def error_of(self, tool, **arguments):
        result = self.start(tool, **arguments).result()
        assert result.is_error, result.content
        assert result.structured_content is None
        return result.content[0].text


@pytest.fixture
def start_agent(web, monkeypatch):
    """Connects a client to a server that may reach `web`: in this process, or to the real command over stdio."""
    monkeypatch.setenv("CLIPWELL_ALLOW_PRIVATE", f"127.0.0.1:{web.port}")
    with start_blocking_portal() as portal, ExitStack() as stack:

        def start(*clip_paths, stdio=False, **client_options):
            if stdio:
                arguments = ["-m", "clipwell", "mcp", *map(str, clip_paths)]
                server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
            else:
                browser = SharedBrowser()
                stack.callback(browser.close)
                server = make_server(clip_paths, browser)
            client = stack.enter_context(portal.wrap_async_context_manager(Client(server, **client_options)))
            return Agent(portal, client)

        yield start


@pytest.fixture
def agent(start_agent):
    return start_agent()


@pytest.fixture
def user():
    """Runs the command line as the user would, and returns its output."""

    def run(*arguments):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return run
