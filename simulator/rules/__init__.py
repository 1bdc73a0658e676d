"""The rules, as events that each return the event which comes next."""
