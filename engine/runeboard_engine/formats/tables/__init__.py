"""Spreadsheets and delimited text, read as rows of what their cells show."""
