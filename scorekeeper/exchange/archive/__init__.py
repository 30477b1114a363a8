"""The JSON archive of a group, read and written."""
