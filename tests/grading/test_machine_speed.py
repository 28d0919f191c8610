from dataclasses import replace

import pytest

from codecontests.formats.suite_options import SuiteOptions
from codecontests.grading import preparation
from codecontests.grading.machine_speed import round_factor
from tests.grading.test_packages import BANKNOTES


@pytest.mark.parametrize(("slowdown", "expected"), [(0.4, 1), (1.2, 1), (2.4, 2.5), (50, 8)])
def test_factor_is_rounded_and_bounded(slowdown, expected):
    assert round_factor(slowdown) == expected


def test_slow_machine_scales_only_the_limits_of_packages(judge, monkeypatch):
    def prepare(problem, factor):
        monkeypatch.setattr(preparation, "get_machine_factor", lambda: factor)
        return preparation.prepare_problem(problem, SuiteOptions(), judge)

    reference, slow = prepare(BANKNOTES, 1.0), prepare(BANKNOTES, 3.0)
    assert [item.get_suite("cpp").limits.cpu_seconds for item in (reference, slow)] == [2, 6]
    assert (slow.key, slow.get_limits("cpp")) == (reference.key, reference.get_limits("cpp"))
    assert prepare(replace(BANKNOTES, name="other"), 3.0).machine_factor == 1
