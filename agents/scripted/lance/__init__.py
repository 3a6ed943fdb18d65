"""The doctrine for units that have a record sheet."""
