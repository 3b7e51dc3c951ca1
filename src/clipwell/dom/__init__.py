"""The parsed tree. A node is the number of an element, counted in document order."""

from clipwell.dom.marks import Marks
from clipwell.dom.parsing import MAX_BYTES, decode
from clipwell.dom.tree import Tree

__all__ = ["MAX_BYTES", "Marks", "Tree", "decode"]
