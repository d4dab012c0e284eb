"""The games that testers send back, set beside the bots'."""
