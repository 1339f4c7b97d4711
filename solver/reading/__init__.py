"""Puzzles from text, circuit files, other programs and pictures."""
