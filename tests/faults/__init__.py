"""Breaks a running service on purpose, and checks that nothing was lost. docs/faults.md describes it."""
