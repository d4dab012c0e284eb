"""The tools of a walled maze. The first window loads none of them."""
