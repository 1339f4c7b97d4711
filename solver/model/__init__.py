"""The vocabulary: what a puzzle is, and what an answer is."""
