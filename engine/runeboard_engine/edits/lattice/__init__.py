"""Cells on a grid."""
