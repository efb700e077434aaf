"""The one error that bad input raises."""


class InputError(ValueError):
    """Input that cannot be used: in which file, at which place, why, and what to try instead."""

    def __init__(self, cause: str, *, file: str = "", place: str = "", suggestion: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.file = file
        self.place = place
        self.suggestion = suggestion

    def __str__(self) -> str:
        message = ": ".join(part for part in (self.file, self.place, self.cause) if part)
        return f"{message.rstrip('.')}. {self.suggestion}" if self.suggestion else message
