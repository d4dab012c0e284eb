"""Pictures, scenery, titles and legends."""
