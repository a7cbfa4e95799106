"""What each document shows, and the jobs that make its PDF."""
