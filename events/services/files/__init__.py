"""Importing into an event, and exporting from one."""
