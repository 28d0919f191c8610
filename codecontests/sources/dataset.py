"""An existing CodeContests data set: the published one, or one that this toolkit wrote."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from codecontests.formats.dataset import check_schema, find_split, list_splits
from codecontests.formats.drops import Dropped
from codecontests.formats.schema import from_row
from codecontests.problem import Problem
from codecontests.sources.contract import Reference, Source
from codecontests.sources.tables import Row, list_table_references

# The published rows have no dates, but the paper gives the end date of each split.
_PUBLISHED_SHARDS = (
    (r"train-\d{5}-of-00039-", datetime(2021, 7, 14, tzinfo=UTC)),
    (r"valid-00000-of-00001-5e672c5751f060d3", datetime(2021, 9, 20, tzinfo=UTC)),
    (r"test-00000-of-00001-9c49eeff30aacaa8", datetime(2022, 2, 2, tzinfo=UTC)),
)


def _list_references(location: str, scratch: Path) -> Iterator[Reference | Dropped]:
    for split in list_splits(location):
        for file in find_split(location, split).files:
            with suppress(pa.ArrowException, OSError):  # JSON Lines, or damage that is listed below
                check_schema(pq.read_metadata(file), file)
            end_dates = (end for shard, end in _PUBLISHED_SHARDS if re.match(shard, file.name))
            released = next(end_dates, None)
            for item in list_table_references({file.name: file.absolute()}, _convert_row):
                yield replace(item, released=released) if isinstance(item, Reference) else item


def _convert_row(row: Row) -> Iterator[Problem]:
    yield from_row(row)


SOURCE = Source(
    title="CodeContests",
    licence="CC BY 4.0 (DeepMind) for the published data set; see its card for the sites' terms",
    released=None,
    references=_list_references,
)
