"""The functions that `gridjudge` exports, a module each so that each loads alone. Internal."""
