"""Movements and matching: who meets whom, and at which table. Pure Python."""
