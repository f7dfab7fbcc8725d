"""Internal. Building and running other people's programs, within limits and a sandbox."""
