"""Options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click


def gathered_as(
    name: str, kind: Callable[..., object], *options: click.Option
) -> Callable[[click.Command], click.Command]:
    """Adds options to a command, which gets one argument that `kind` makes of them."""

    def add(command: click.Command) -> click.Command:
        callback = command.callback or (lambda: None)

        @wraps(callback)
        def call(**values: Any) -> Any:
            ours = {str(option.name): values.pop(str(option.name)) for option in options}
            return callback(**values, **{name: kind(**ours)})

        command.params += options
        command.callback = call
        return command

    return add
