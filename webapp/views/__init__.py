"""What a page shows and says."""
