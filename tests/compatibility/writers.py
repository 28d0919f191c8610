"""Write each stored format into the current directory, from the files in `inputs/`.

Release 0.2.0 ran these functions to write `fixtures/0.2.0`. The tests run them again on the current
code, so they use only documented names. Paths are relative, because some formats record them.
"""

import json
from pathlib import Path

import codecontests
from beam_jobs.build import build
from codecontests.flow.methods import Effort
from codecontests.formats.recipe import load_recipe

WRONG_PROGRAM = "a, b = map(int, input().split())\nprint(a - b)\n"
CORRECT_PROGRAM = "a, b = map(int, input().split())\nprint(a + b)\n"
SOLVE_SETTINGS = codecontests.SolveSettings(
    only=["1_A"], workers=1, effort=Effort(first_programs=1)
)
TRAINING = codecontests.Training(
    init="inputs/initial.safetensors", steps=2, batch=2, save_every=1, device="cpu"
)


def write_dataset():
    build(load_recipe(Path("inputs/recipe.toml")), "dataset")


def write_run():
    settings = codecontests.Settings(
        k=(1, 2), n=(1,), workers=1, cluster_inputs=lambda problem: ["7 8\n"]
    )
    codecontests.evaluate("inputs/samples.jsonl", "inputs/problems.jsonl", "run", settings)


def write_audit():
    codecontests.audit("dataset", "audit", codecontests.AuditSettings(split="train", workers=1))
    Path("audit/judged.sqlite").unlink()  # only for resuming; 0.2.0 used a hidden directory


def write_exported_rows():
    Path("exported").mkdir()
    for trainer in ("trl", "verl"):
        for suffix in ("jsonl", "parquet"):
            codecontests.export(
                "inputs/problems.jsonl", f"exported/{trainer}.{suffix}", trainer, suite="published"
            )


def write_checkpoint():
    """Interrupt training after step 1 of 2, so that the checkpoint can be resumed."""

    def interrupt_after_save(line):
        if line.startswith("Saved"):
            raise InterruptedError

    try:
        codecontests.train("dataset", "model", TRAINING, interrupt_after_save)
    except InterruptedError:
        return
    raise AssertionError("train did not report a saved checkpoint")


def write_transcript(start_endpoint):
    tests = {"tests": [{"input": "4 4", "output": "8"}]}
    replies = iter(
        [
            {"points": ["Add two numbers."]},
            {"explanations": ["1 + 2 = 3"]},
            {"approaches": [{"name": "add", "idea": "Add them.", "complexity": "O(1)"}]},
            tests,
            tests,
            {"code": WRONG_PROGRAM},
            {"cause": "It subtracts.", "remedy": "Add."},
            {"code": CORRECT_PROGRAM},
        ]
    )
    server = start_endpoint(lambda request: json.dumps(next(replies)))
    chat = codecontests.ChatSettings("scripted", server.url, retries=0)
    Path("solve").mkdir()
    codecontests.solve("inputs/problems.jsonl", "solve/samples.jsonl", chat, SOLVE_SETTINGS)
