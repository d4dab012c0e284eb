"""The view of the board: zoom and pan, quick painting, and finding what is under the pointer."""
