"""Builds and runs other people's programs, within limits and a sandbox. Internal."""
