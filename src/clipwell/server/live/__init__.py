"""Live clips: refreshing them, their versions, and alerts."""
