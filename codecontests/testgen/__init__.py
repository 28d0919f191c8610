"""Generate tests for a problem from its statement, its official tests and its submissions."""

from codecontests.formats.generation_settings import GenerationMethod, Settings
from codecontests.testgen.generate import generate_tests
from codecontests.testgen.records import Generation, GenerationStatistics

__all__ = ["Generation", "GenerationMethod", "GenerationStatistics", "Settings", "generate_tests"]
