"""Reading a problem's statement: its examples, and its bounds as constraints. Internal.

`page.py` makes plain lines of the file, and `examples.py` finds the examples in them. Each line
of the bounds is put into one notation (`korean.py`, `english.py`), and read into `facts.py` by
`bounds.py`. `draft.py` writes those facts as constraints, and `reading.py` holds them to the
examples. A line is understood whole or else left out, and nothing is run. `statement.py` is the
way in.
"""
