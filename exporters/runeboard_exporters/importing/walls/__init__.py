"""A maze that is drawn as walls: which ink they are in, the grid that they keep to, and the cells between them."""
