"""Internal. What every other layer shares; needs only the standard library."""
