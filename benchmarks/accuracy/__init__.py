"""Scores clipwell's answers against those of a corpus, beside the best peer, in one run. Each job is a module."""
