"""Sphinx's settings. docs/build runs Doxygen first, and names its output in KWISE_DOXYGEN."""

import os

import kwise

project = "kwise"
release = kwise.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.napoleon", "breathe"]
html_theme = "furo"
html_show_copyright = False
html_show_sourcelink = False
myst_heading_anchors = 3

default_role = "code"
autodoc_default_options = {"members": True, "undoc-members": True}
autodoc_member_order = "bysource"
autodoc_typehints = "none"
napoleon_use_param = False

breathe_projects = {"kwise": os.environ["KWISE_DOXYGEN"]}
breathe_default_project = "kwise"
breathe_default_members = ("members", "undoc-members")
breathe_show_include = False
