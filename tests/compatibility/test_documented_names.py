"""Import paths and names that the manual of release 0.2.0 shows. Never remove an entry."""

import inspect
from annotationlib import Format
from importlib import import_module
from pkgutil import resolve_name

import pytest

MODULE_NAMES = {
    "beam_jobs.build": "build",
    "beam_jobs.demo": "demo",
    "beam_jobs.strengthen": "strengthen",
    "codecontests": """
        AnalysisSettings AuditSettings ChatSettings Contest Grader InputError Problem PublicProblem
        Reward Sampling Settings Solution SolveSettings Standing Submission Test Training alter
        analyze audit compute_score count_parameters evaluate export extract_program generate_tests
        inputs_from_statement judge_file load_problems n_at_k over_problems over_samples
        paired_difference pass_at_k rating_changes read_contest read_submissions read_summary replay
        sample score solve submission_order suite_for train
    """,
    "codecontests.flow.methods": "Effort",
    "codecontests.formats.dataset": "dataset_hash list_problems load_problems write_problems",
    "codecontests.formats.recipe": "load_recipe",
    "codecontests.model.__main__": "main",
    "codecontests.rewards": "Grader NoReward Reward compute_score",
    "codecontests.scoring.rules": "suite_for",
    "codecontests.serve.server": "serve",
    "codecontests.sources": "Dropped Source list_source read_reference",
    "codecontests.sources.codeforces.scraper": "scrape",
    "codecontests.sources.contract": "Source",
    "codecontests.testgen": "Settings generate_tests",
    "codecontests.testgen.inputs": "InputModel Kind infer_model parse_model",
    "judge": """
        DEFAULT_TOLERANCE Case Comparison Inputs Isolation Judge JudgeError Judgement Language
        Limits Order Outcome Program Run SandboxUnavailable Stop Suite Test ToolchainMissing Verdict
        mismatch
    """,
    "judge.health": "check_isolation check_toolchains",
}
CLASS_ATTRIBUTES = {
    "codecontests:Grader": "close grade grade_async grade_batch grade_batch_async",
    "codecontests:Problem": "tests",
    "codecontests.testgen:Generation": "account problem",
    "codecontests.testgen.inputs:Candidate": "method text",
    "codecontests.testgen.inputs:InputModel": "bounded candidates full strategy unread violation",
    "codecontests.testgen.inputs:Kind": "BOUNDARY EXHAUSTIVE MAXIMUM RANDOM SHAPE",
    "codecontests.sources:Dropped": "name reason",
    "judge:Judge": "judge require run submit submit_run",
    "judge:Judgement": "detail failed_test passed verdict",
    "judge:Language": "CPP JAVA PYTHON2 PYTHON3",
    "judge:Stop": "NEVER",
}
KEYWORD_PARAMETERS = {
    "codecontests:AnalysisSettings": "split train humans seed",
    "codecontests:AuditSettings": "split submissions seed samples stronger workers",
    "codecontests:ChatSettings": """
        model base_url key_variable temperature reply_tokens extra concurrency retries
        timeout_seconds max_calls max_tokens
    """,
    "codecontests:Reward": "share language problems split workers",
    "codecontests:Sampling": """
        split problem samples per_prompt languages temperature max_tokens seed batch device
        precision
    """,
    "codecontests:Settings": "split k n workers paper pypy checkers cluster_inputs",
    "codecontests:SolveSettings": """
        method language samples split only prompts transcript workers effort
    """,
    "codecontests:Training": """
        task preset init split languages without steps pre_gold_steps batch learning_rate seed
        micro_batch save_every shard device precision
    """,
    "codecontests.flow.methods:Effort": """
        approaches own_tests first_programs example_repairs repairs_per_example own_test_repairs
    """,
    "codecontests.testgen:Settings": """
        method seed tests solutions incorrect held_out megabytes cpu_seconds chat transcript
    """,
    "codecontests:alter": "rate seed",
    "codecontests:compute_score": "unjudged",
    "codecontests:evaluate": "out problems",
    "codecontests:export": "checkers out several_answers",
    "codecontests:load_problems": "names solutions",
    "codecontests:n_at_k": "correct k n pass_examples samples",
    "codecontests:pass_at_k": "correct k samples",
    "codecontests.testgen.inputs:InputModel.candidates": "count max_bytes seed",
    "judge:Judge": "fresh isolation pypy workers",
    "judge:Judge.judge": "program stop suite",
}


@pytest.mark.parametrize("module_name", MODULE_NAMES)
def test_documented_names_import(module_name):
    module = import_module(module_name)
    values = {name: getattr(module, name, None) for name in MODULE_NAMES[module_name].split()}
    # A submodule with the name of a function would hide that function.
    assert [
        name for name, value in values.items() if value is None or inspect.ismodule(value)
    ] == []


@pytest.mark.parametrize("class_path", CLASS_ATTRIBUTES)
def test_documented_attributes_exist(class_path):
    documented_class = resolve_name(class_path)
    attributes = {*dir(documented_class), *getattr(documented_class, "__dataclass_fields__", ())}
    assert set(CLASS_ATTRIBUTES[class_path].split()) - attributes == set()


@pytest.mark.parametrize("callable_path", KEYWORD_PARAMETERS)
def test_documented_keywords_are_accepted(callable_path):
    signature = inspect.signature(resolve_name(callable_path), annotation_format=Format.STRING)
    assert set(KEYWORD_PARAMETERS[callable_path].split()) - set(signature.parameters) == set()
