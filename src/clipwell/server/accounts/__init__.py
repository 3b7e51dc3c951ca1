"""Accounts, their ways in, groups, and what the administrator sets."""
