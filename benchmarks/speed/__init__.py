"""Every speed target, measured on the running server. Run it as `python -m benchmarks.speed`."""
