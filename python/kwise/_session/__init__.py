"""Clustering in rounds of questions and answers."""
