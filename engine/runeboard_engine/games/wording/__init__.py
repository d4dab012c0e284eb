"""What rule sheets, cards and logs are written with."""
