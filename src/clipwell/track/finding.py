"""What the search for one part of a selection has found."""

from dataclasses import dataclass

# Found means more likely right than not. Gone ends the search, so it takes more.
FOUND = 0.5
GONE = 0.8
# Rules give no probability, so their answers all have this one.
BY_RULE = 0.9


@dataclass(frozen=True)
class Finding:
    guesses: list[list[int]]
    """The nodes of each guess, best first."""
    chance: float
    """The chance that the first guess is right."""
    gone_chance: float
    """The chance that the part is not on the page."""
    missing: tuple[int, ...] = ()
    """Old nodes that the first guess has nothing for."""
    drop: tuple[int, ...] = ()
    """Nodes inside the first guess that are to be left out, such as a struck price."""
    reason: str = ""
    """Why it was not found, if a rule knows."""
    is_substitute: bool = False
    """Whether the first guess only stands in the part's place. One with no nodes is an empty list."""
    is_blocked: bool = False
    """Whether a placeholder stands in the part's place."""

    @classmethod
    def at(cls, node: int, chance: float = BY_RULE) -> "Finding":
        return cls([[node]], chance, gone_chance=0.0)

    @classmethod
    def substitute(cls, nodes: list[int]) -> "Finding":
        return cls([nodes], chance=BY_RULE, gone_chance=0.0, is_substitute=True)

    @classmethod
    def absent(cls, reason: str) -> "Finding":
        return cls([], chance=0.0, gone_chance=BY_RULE, reason=reason)

    @classmethod
    def blocked(cls, reason: str) -> "Finding":
        return cls([], chance=0.0, gone_chance=BY_RULE, reason=reason, is_blocked=True)

    @classmethod
    def doubtful(cls, nodes: list[int], reason: str) -> "Finding":
        """Return a finding that is too weak to rely on, with each of the nodes as one guess."""
        return cls([[node] for node in nodes], chance=FOUND / 2, gone_chance=0.0, reason=reason)

    @property
    def best_node(self) -> int:
        """The first node of the first guess, however unlikely that is. There must be one."""
        return self.guesses[0][0]

    @property
    def node(self) -> int | None:
        """The first node of the answer, if there is one to rely on."""
        is_found = self.chance >= FOUND and self.guesses and self.guesses[0]
        return self.best_node if is_found else None
