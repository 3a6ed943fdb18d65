"""What a file of house rules is written with, and how its hooks join the ruleset."""
