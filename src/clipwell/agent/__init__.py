"""The tools that `clipwell mcp` gives an agent. All of it needs the `mcp` extra.

An agent's arguments may come from a page that it has read, so none of them is ever a path or opens a private host.
"""
