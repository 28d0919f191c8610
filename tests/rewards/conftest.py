import json

import pytest


def create_doubling_tests(*numbers):
    return [{"input": f"{n}\n", "output": f"{2 * n}\n"} for n in numbers]


@pytest.fixture(scope="session")
def training_problems(tmp_path_factory):
    tests = {
        "public_tests": create_doubling_tests(0),
        "private_tests": create_doubling_tests(2, 3, 4),
    }
    read_files = (
        "_, actual, expected = (int(open(f).read()) for f in ('input', 'output', 'answer'))"
    )
    rows = [
        {"name": "1_A. Double", "description": "Double it.", "time_limit": 0.2, **tests},
        {
            "name": "Third",
            "description": "Print n / 3. The absolute error must not exceed 10^-2.",
            "private_tests": [{"input": "1", "output": "0.333333"}],
        },
        {
            "name": "Near",
            "description": "Print about 2n.",
            "several_answers": True,
            "checker": {
                "source": f"{read_files}\nexit(abs(actual - expected) > 1)",
                "language": "python3",
            },
            **tests,
        },
        {
            "name": "Broken",
            "description": "Double it.",
            "checker": {"source": "exit(3)", "language": "python3"},
            **tests,
        },
        {"name": "Any", "description": "Print any.", "several_answers": True, **tests},
        {"name": "Talk", "description": "Ask.", "interactive": True, **tests},
    ]
    path = tmp_path_factory.mktemp("training") / "problems.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path
