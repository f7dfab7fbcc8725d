"""Internal. Frames to the terminal, to SVG and to a page. Nothing here knows a rule."""
