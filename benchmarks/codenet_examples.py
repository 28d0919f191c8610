"""How many of CodeNet's statements yield examples, and whether those are what the page shows.

Both checks use plain patterns on the raw HTML, independent of the reader.
Usage: CODECONTESTS_CORPUS=... python benchmarks/codenet_examples.py
"""

import html
import os
import re
import tarfile
import time
from pathlib import Path

from codecontests.sources.codenet import parse_statement

SHOWS_EXAMPLES = re.compile(
    r"(?i)<(h\d|b|p|th)\b[^>]*>[^<]{0,20}(sample|examples?\b|力例|サンプル)"
)
PLAIN_EXAMPLE = re.compile(
    r"(?is)<h\d>\s*(?:Sample Input|入力例)[^<]{0,5}</h\d>\s*<pre[^>]*>([^<]*)</pre>\s*"
    r"(?:</?(?:section|div)[^>]*>\s*)*"
    r"<h\d>\s*(?:Sample Output|Output for|出力例)[^<]{0,25}</h\d>\s*<pre[^>]*>([^<]*)</pre>"
)


def main():
    archive = Path(os.environ["CODECONTESTS_CORPUS"], "sources/codenet/problem_descriptions.tar.gz")
    with tarfile.open(archive) as tar:
        pages = {
            Path(member.name).stem: tar.extractfile(member).read().decode()
            for member in tar
            if member.isfile()
        }
    start = time.process_time()
    problems = {name: parse_statement(page) for name, page in sorted(pages.items())}
    seconds = time.process_time() - start
    visible = {name: re.sub(r"(?s)<!--.*?-->", "", page) for name, page in pages.items()}
    with_examples = {name for name, problem in problems.items() if problem.public_tests}
    showing_examples = with_examples | {
        name for name in pages if SHOWS_EXAMPLES.search(visible[name])
    }
    print(f"{len(pages)} statements in {seconds:.1f} CPU s; {len(with_examples)} yield examples")
    recall = len(with_examples) / len(showing_examples)
    print(f"of {len(showing_examples)} that show examples: {recall:.2%}")
    for name in sorted(showing_examples - with_examples):
        print(f"  missed {name}{' (interactive)' if problems[name].interactive else ''}")
    expected_examples = {name: PLAIN_EXAMPLE.findall(page) for name, page in visible.items()}
    mismatched = [
        name
        for name, problem in problems.items()
        for pair in expected_examples[name]
        if [html.unescape(text).split() for text in pair]
        not in [[test.input.split(), test.output.split()] for test in problem.public_tests]
    ]
    example_count = sum(map(len, expected_examples.values()))
    print(f"{example_count} plainly marked examples; not read as shown: {mismatched}")


if __name__ == "__main__":
    main()
