"""The Balance panel, and the dialogs that tune and generate boards."""
