from ninja import Field, Schema
from ninja.pagination import LimitOffsetPagination

# A database refuses a number past its own integers.
_LARGEST = 2**31 - 1


class Pagination(LimitOffsetPagination):
    class Input(Schema):
        limit: int = Field(100, ge=1, le=_LARGEST)
        offset: int = Field(0, ge=0, le=_LARGEST)
