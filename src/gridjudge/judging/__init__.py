"""Runs solutions on cases, and gives them verdicts and ranks. Internal."""
