"""Says what happened, in the status line and to screen readers."""
