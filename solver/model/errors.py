"""What can be wrong with a board."""


class BoardError(ValueError):
    """A board, its rules or its text cannot be used. The message names the cause and the place."""


class UnclearSymbolsError(BoardError):
    """The text is a board, but only its author knows which symbol is lit."""

    def __init__(self, symbols: list[str]) -> None:
        self.symbols = symbols
        self.cause = f"It is unclear whether {' or '.join(symbols)} is lit."
        super().__init__(f'{self.cause} Say which symbol is, as in on="{symbols[0]}".')


class TooFewStatesError(BoardError):
    """The text holds a digit that needs more states than the rules have."""

    def __init__(self, cause: str, needed: int) -> None:
        self.cause = cause
        self.needed = needed
        super().__init__(f"{cause} Set the number of states, as in Rules(states={needed}).")
