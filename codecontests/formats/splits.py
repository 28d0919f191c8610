"""The names of a data set's splits, and the dates that separate them."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Protocol

TRAIN, VALID, TEST, UNDATED = SPLITS = ("train", "valid", "test", "undated")


SCORED_SPLITS = (VALID, TEST)


class Dated(Protocol):
    @property
    def date(self) -> datetime | None: ...

    @property
    def public_by(self) -> datetime | None: ...


@dataclass(frozen=True, slots=True)
class Cutoffs:
    """The last dates, in UTC, of the train and valid splits. The defaults are the paper's."""

    train_until: date = date(2021, 7, 14)
    valid_until: date = date(2021, 9, 20)

    def get_split(self, item: Dated) -> str:
        timestamp = item.date or item.public_by
        day = timestamp.astimezone(UTC).date() if timestamp else None
        if day and day <= self.train_until:
            return TRAIN
        if not (day and item.date):
            return UNDATED
        return VALID if day <= self.valid_until else TEST
