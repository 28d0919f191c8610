import pytest

from judge import ToolchainMissing


@pytest.fixture
def require_toolchain(judge):
    """Skip the test, with the install command, if a language's toolchain is missing."""

    def skip_if_missing(language):
        try:
            judge.toolchains([language])
        except ToolchainMissing as error:
            pytest.skip(str(error))

    return skip_if_missing
