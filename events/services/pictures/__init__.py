"""Photographed scoresheets, from the upload to the sheet's history."""
