"""A drawing or its pages -> SVG, PDF, PNG or a QPainter. Each imports its own library."""
