import gzip
import io
import random
import shutil
import tarfile
import zipfile
from datetime import UTC, datetime

import pytest

from codecontests.errors import InputError
from codecontests.sources import list_source, read_reference
from judge import Language

FILES = {
    "metadata/problem_list.csv": "id,name,dataset,time_limit,memory_limit\np1,One,AIZU,1500,1024\n",
    "problem_descriptions/p1.html": "<p>First.</p>",
    "problem_descriptions/p2.html": "<h1>Two</h1><p>Second.</p>",
    "metadata/p1.csv": """submission_id,date,language,original_language,status
s1,2000,Python,Python (2.7.6),Accepted
s2,3000,C++,C++14,Time Limit Exceeded
s3,1000,Ruby,Ruby,Accepted
s4,4000,Java,JAVA,Judge Not Available
s5,5000,Java,JAVA,Accepted
s6,59
""",
    "data/p1/Python/s1.py": "print 1\r\n",
    "data/p1/C++/s2.cpp": "int main() { for (;;); }",
    "data/p1/Java/s4.java": "class Main {}",
    "data/p1/Java/s7.java": "class Main {}",
}


def create_tar(files):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text)
            archive.addfile(entry, io.BytesIO(text.encode()))
    return stream.getvalue()


def test_verdicts_dates_limits_and_reasons(load_source, write_files):
    result = load_source("codenet", write_files(FILES))
    problem = result.problems["p1 One"]
    assert (problem.source, problem.time_limit_seconds, problem.memory_limit_bytes) == (
        "AIZU",
        1.5,
        2**20,
    )
    assert problem.date == datetime.fromtimestamp(1000, UTC)
    assert [(s.source, s.language) for s in problem.solutions] == [("print 1\n", Language.PYTHON2)]
    assert [(s.verdict, s.date.timestamp()) for s in problem.incorrect_solutions] == [
        ("time_limit", 3000)
    ]
    assert result.problems["p2 Two"].date is None
    assert result.references[1].released.year == 2021
    assert result.dropped == {
        "p1/s3": "written in Ruby",
        "p1/s4": "no verdict on the program: Judge Not Available",
        "p1/s5": "its source file is missing, empty or not text",
        "p1/s6": "an incomplete metadata row",
        "p1/s7": "no metadata row",
    }


@pytest.mark.parametrize("archive_format", ["gztar", "xztar", "zip"])
def test_archive_and_directory_yield_same_problems(
    load_source, write_files, tmp_path, archive_format
):
    directory = write_files(FILES)
    from_archive = load_source(
        "codenet",
        shutil.make_archive(tmp_path / "packed", archive_format, tmp_path, directory.name),
    )
    from_directory = load_source("codenet", directory)
    assert (from_archive.problems, from_archive.fingerprints) == (
        from_directory.problems,
        from_directory.fingerprints,
    )


def test_fingerprint_changes_only_for_changed_problem(load_source, write_files):
    before = load_source("codenet", write_files(FILES)).fingerprints
    after = load_source(
        "codenet", write_files({"data/p1/Python/s1.py": "print 2\r\n"})
    ).fingerprints
    assert (before["p1"] == after["p1"], before["p2"] == after["p2"]) == (False, True)


def test_archive_is_reindexed_only_after_change(load_source, write_files):
    directory = write_files({"all.tar": create_tar(FILES)})
    scratch = load_source("codenet", directory / "all.tar").scratch
    (index,) = scratch.rglob("*.sqlite")
    modified_time = index.stat().st_mtime_ns
    load_source("codenet", directory / "all.tar")
    assert index.stat().st_mtime_ns == modified_time
    write_files({"all.tar": create_tar({"problem_descriptions/p3.html": "Third."})})
    assert list(load_source("codenet", directory / "all.tar").problems) == ["p3"]


def test_path_traversal_and_external_symlinks_are_rejected(load_source, write_files, tmp_path):
    outside = ["../problem_descriptions/p8.html", f"{tmp_path}/problem_descriptions/p9.html"]
    directory = write_files({"all.tar": create_tar(FILES | dict.fromkeys(outside, "Out."))})
    (tmp_path / "secret").write_text("Secret.")
    (directory / "problem_descriptions").mkdir()
    (directory / "problem_descriptions/p7.html").symlink_to(tmp_path / "secret")
    result = load_source("codenet", directory)
    assert list(result.problems) == ["p1 One", "p2 Two"]
    assert all("leaves" in result.dropped[f"all.tar/{name}"] for name in outside)
    assert "link" in result.dropped["source/problem_descriptions/p7.html"]
    assert not list(tmp_path.parent.rglob("p[89].html"))


def test_corrupt_tar_header_drops_only_its_member(load_source, write_files):
    data = create_tar(FILES).replace(b"p2.html", b"p2.h\xffml")
    result = load_source("codenet", write_files({"all.tar": data}))
    assert [len(problem.solutions) for problem in result.problems.values()] == [1]
    assert result.dropped["all.tar"].endswith("after problem_descriptions/p1.html")


def test_truncated_archive_yields_preceding_members(load_source, write_files):
    noise = random.Random(0).randbytes(100_000).hex()
    data = gzip.compress(create_tar(FILES | {"problem_descriptions/p3.html": noise}))
    result = load_source("codenet", write_files({"all.tar.gz": data[:-30_000]}))
    assert list(result.problems) == ["p1 One", "p2 Two"]
    assert "cannot be read" in result.dropped["all.tar.gz/problem_descriptions/p3.html"]


def test_archive_with_wrong_checksum_is_rejected(load_source, write_files):
    data = gzip.compress(create_tar(FILES), compresslevel=0).replace(b"First.", b"Worst.")
    with pytest.raises(InputError, match=r"all\.tar\.gz.*CRC"):
        load_source("codenet", write_files({"all.tar.gz": data}))


def test_corrupt_zip_member_is_reported(load_source, write_files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, text in FILES.items():
            archive.writestr(name, text)
    result = load_source(
        "codenet", write_files({"all.zip": stream.getvalue().replace(b"Second", b"Sekond")})
    )
    assert list(result.problems) == ["p1 One"]
    assert "CRC" in result.dropped["all.zip/problem_descriptions/p2.html"]


@pytest.mark.parametrize("kind", ["codenet", "codeforces", "description2code", "kattis", "apps"])
def test_empty_or_missing_source_raises(load_source, write_files, kind):
    directory = write_files({"notes.txt": "nothing"})
    with pytest.raises(InputError, match="found no"):
        load_source(kind, directory)
    with pytest.raises(InputError, match="absent: no such file"):
        load_source(kind, directory / "absent")


def test_invalid_statement_or_limit_drops_only_its_problem(load_source, write_files):
    invalid_files = {
        "problem_list.csv": "id;time_limit;memory_limit\np2;soon;1024\n",
        "problem_descriptions/p3.html": "<b>x" * 5000,
        "problem_descriptions/p4.html": "<p>Wide.</p>".encode("utf-16"),
    }
    result = load_source("codenet", write_files(FILES | invalid_files))
    assert list(result.problems) == ["p1 One"]
    assert "'soon'" in result.dropped["p2"] and {"p3", "p4"} < set(result.dropped)


def test_real_archives_are_read(corpus, tmp_path):
    references = list_source("codenet", corpus / "sources/codenet", tmp_path).references
    assert len(references) == 3999
    *_, problem = read_reference(
        next(reference for reference in references if reference.name == "p02971")
    )
    assert (len(problem.solutions), len(problem.incorrect_solutions)) == (345, 255)
    assert [test.output for test in problem.public_tests] == ["4\n3\n4\n", "5\n5\n"]
    assert "2 ≤ N ≤ 200000" in problem.description
    sample = [
        [*read_reference(reference)][-1] for reference in random.Random(0).sample(references, 200)
    ]
    assert sum(bool(problem.public_tests) for problem in sample) >= 190
