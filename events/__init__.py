"""The Django app: events, their teams, seatings, sheets and documents."""
