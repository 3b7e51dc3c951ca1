"""Accounts, passwords, tokens, groups, and the administrator's settings."""
