"""What a newcomer is told first."""
