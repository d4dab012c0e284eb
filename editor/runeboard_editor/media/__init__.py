"""Bringing in, cropping and choosing pictures and icons."""
