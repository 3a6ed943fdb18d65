"""Why does that side win? What separates its wins from its losses, in stored results."""
