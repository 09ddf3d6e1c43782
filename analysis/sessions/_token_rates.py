from pydantic import BaseModel


class TokenRates(BaseModel):
    """A session is read for min(most_read, per_session + per_turn × turns + UTF-8 bytes ÷ bytes_per_token)."""

    per_session: int
    per_turn: int
    bytes_per_token: int
    most_read: int
    written: int

    def tokens(self, *, turns: int, size: int) -> int:
        """Read and written, for a session whose turns hold `size` bytes."""
        read = self.per_session + self.per_turn * turns + size // self.bytes_per_token
        return min(self.most_read, read) + self.written
