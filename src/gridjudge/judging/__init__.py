"""Internal. Cases and solutions to verdicts, ranks and reports."""
