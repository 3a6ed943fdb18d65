"""Playing by hand: the question put to a person, its menus, and what he may type."""
