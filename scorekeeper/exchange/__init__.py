"""Score sheets and archives, in and out."""
