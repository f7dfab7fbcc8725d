"""Where inputs come from, a file for each source, and the edits that shrink them. Internal."""
