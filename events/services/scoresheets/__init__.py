"""Recording scoresheets, at the desk or on a phone, and putting them right."""
