"""What every other layer shares: errors, facts, decoding and frames. Internal."""
