"""Building the Windows download, and trying it."""
