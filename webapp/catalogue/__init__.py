"""Where puzzles come from."""
