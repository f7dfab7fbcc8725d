"""Internal. Search for a failing input, shrink it, and name the mistake behind it."""
