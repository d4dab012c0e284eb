"""What all pictures are made of: paths, lettering, bitmaps, themes, symbols and art."""
