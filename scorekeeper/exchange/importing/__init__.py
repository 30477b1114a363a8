"""A file's games into a group: match them with those that are there, plan, and apply."""
