from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """An immutable record that refuses fields it doesn't know."""

    model_config = ConfigDict(frozen=True, extra="forbid")
