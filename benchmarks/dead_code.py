"""Check the dead-code finder on real programs: removing the dead code must change no verdict.

    python benchmarks/dead_code.py [--tests 10]

The programs are the corpus's correct human Python solutions, and its model samples.
"""

import argparse
import ast
import json
import os
import time
from dataclasses import replace
from pathlib import Path

from codecontests.analysis.dead_code import DeadCode, find_dead_code
from codecontests.formats.dataset import load_problems
from codecontests.scoring.rules import suite_for
from judge import Judge, Language, Program


def remove_dead_code(dead_code: DeadCode, source: str) -> str:
    locations = {(statement.lineno, statement.col_offset) for statement in dead_code.dead}

    class Remover(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            is_dead = isinstance(node, ast.stmt) and (node.lineno, node.col_offset) in locations
            return ast.Pass() if is_dead else self.generic_visit(node)

    return ast.unparse(Remover().visit(ast.parse(source)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tests", type=int, default=10, help="of each problem")
    test_count = parser.parse_args().tests
    program_count = with_dead_code_count = passed_count = still_passed_count = 0
    seconds = 0.0
    corpus = Path(os.environ["CODECONTESTS_CORPUS"])
    samples = list(map(json.loads, (corpus / "contests/model-samples.jsonl").open()))
    with Judge(workers=1) as judge:
        for problem in load_problems(corpus / "contests/problems.parquet"):
            suite = replace(suite_for(problem), tests=problem.tests[:test_count])
            sources = [s.source for s in problem.solutions if s.language is Language.PYTHON3]
            sources += [row["completion"] for row in samples if row["task_id"] == problem.name]
            for source in sources:
                start_time = time.process_time()
                dead_code = find_dead_code(source)
                seconds += time.process_time() - start_time
                program_count += 1
                if dead_code and dead_code.dead:
                    with_dead_code_count += 1
                    if judge.judge(Program(source, Language.PYTHON3), suite).passed:
                        stripped_program = Program(
                            remove_dead_code(dead_code, source), Language.PYTHON3
                        )
                        passed_count += 1
                        still_passed_count += judge.judge(stripped_program, suite).passed
    print(f"{program_count} programs in {seconds:.2f} CPU s; {with_dead_code_count} have dead code")
    print(f"{passed_count} of those pass {test_count} tests; {still_passed_count} do without it")


if __name__ == "__main__":
    main()
