"""Printed documents: plain content to HTML, and HTML to PDF. Nothing here reads the database."""
