"""The games. `table` lists them; `flow` is the protocol that their rules share."""
