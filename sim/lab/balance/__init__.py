"""Is it fair when both sides try? A search for the best plans of each, and its verdict."""
