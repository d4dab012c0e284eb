"""The Board step: the palette, the inspector and the layers."""
