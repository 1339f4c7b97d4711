"""The `lightchase` command."""

from webapp.command.guards import guarded_memory, silent_interrupt

with silent_interrupt(), guarded_memory():  # Loading NumPy and the rest is most of a short run.
    from webapp.command.group import main

__all__ = ["main"]
