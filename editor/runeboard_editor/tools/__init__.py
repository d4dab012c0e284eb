"""The editing tools. `table` lists them."""
