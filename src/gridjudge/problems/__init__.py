"""Internal. What is judged: a built-in puzzle or a folder, behind one interface."""
