"""Sphinx's settings. docs/build runs Doxygen first, and names its output in KWISE_DOXYGEN."""

import os

from sphinx.application import Sphinx
from sphinx.ext.napoleon import Config, NumpyDocstring

import kwise

project = "kwise"
release = kwise.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "breathe"]
html_theme = "furo"
html_show_copyright = False
html_show_sourcelink = False
myst_heading_anchors = 3

default_role = "code"
autodoc_default_options = {"members": True, "undoc-members": True}
autodoc_member_order = "bysource"
autodoc_typehints = "none"

breathe_projects = {"kwise": os.environ["KWISE_DOXYGEN"]}
breathe_default_project = "kwise"
breathe_default_members = ("members", "undoc-members")
breathe_show_include = False
# Each header opens the namespace again.
suppress_warnings = ["duplicate_declaration.cpp"]


def read_sections(_app: Sphinx, what: str, *rest: list[str]) -> None:
    """Napoleon, but not for attributes, where it takes what precedes a colon for a type."""
    lines = rest[-1]
    if what not in ("attribute", "property"):
        lines[:] = NumpyDocstring(lines, Config(napoleon_use_param=False)).lines()


def setup(app: Sphinx) -> None:
    app.connect("autodoc-process-docstring", read_sections)
