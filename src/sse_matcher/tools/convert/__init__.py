"""Writes a bank from a table or from another tool's files.

`sources` recognises the tool, its reader makes a `draft` of templates, `assemble` settles slots and lists, and `write`
gives the YAML.
"""

from sse_matcher.tools.convert.conversion import Conversion, convert

__all__ = ["Conversion", "convert"]
