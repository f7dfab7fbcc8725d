"""What a solution is held to: cases, limits, and the way that output is graded. Internal."""
