"""What joins clauses: triggers, conditions, choices, prices and loops."""
