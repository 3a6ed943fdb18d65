"""The full ground rules, for Meks, vehicles and VTOLs whose type has a record sheet."""
