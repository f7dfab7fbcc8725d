"""A run, statement by statement: recording it, and holding it against a mended run. Internal."""
