import pickle
from types import SimpleNamespace

import pytest

from codecontests.formats.drops import Dropped
from codecontests.problem import Problem
from codecontests.sources import list_source, read_reference


@pytest.fixture
def load_source(tmp_path_factory):
    """List and read a whole source, sending each reference through pickle as a runner does."""
    scratch = tmp_path_factory.mktemp("scratch")

    def load(kind, location):
        listing = list_source(kind, location, scratch)
        references = pickle.loads(pickle.dumps(listing.references))
        items = [
            *listing.dropped,
            *(item for reference in references for item in read_reference(reference)),
        ]
        return SimpleNamespace(
            problems={item.name: item for item in items if isinstance(item, Problem)},
            dropped={item.name: item.reason for item in items if isinstance(item, Dropped)},
            fingerprints={reference.name: reference.fingerprint for reference in references},
            references=references,
            scratch=scratch,
        )

    return load


@pytest.fixture
def write_files(tmp_path):
    """Write files, given by relative path, and return their directory."""

    def write(files, directory="source"):
        for name, content in files.items():
            path = tmp_path / directory / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / directory

    return write


@pytest.fixture
def codeforces_page():
    def create_page(title="A. Double", limits=("2 seconds", "256 megabytes"), files=None, extra=""):
        files = files or ("standard input", "standard output")
        names = ("time-limit", "memory-limit", "input-file", "output-file")
        header = "".join(
            f'<div class="{name}"><div class="property-title">label</div>{value}</div>'
            for name, value in zip(names, (*limits, *files), strict=True)
        )
        return f"""<html><head><meta name="X-Csrf-Token" content="{"c5" * 16}"/></head><body>
            <div class="problem-statement"><div class="header"><div class="title">{title}</div>
            {header}</div><div><p>Double $$$n \\le 10^{{18}}$$$ for $5 or $6.</p></div>{extra}
            <div class="sample-tests"><div class="sample-test">
            <div class="input"><div class="title">Input</div><pre>1<br/></pre></div>
            <div class="output"><div class="title">Output</div><pre>2</pre></div>
            </div></div></div></body></html>"""

    return create_page
