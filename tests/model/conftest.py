import pytest
import torch

from codecontests.formats.dataset import write_problems
from codecontests.model.network import Network
from codecontests.model.presets import ModelShape
from codecontests.problem import Problem, Solution, Test
from judge import Language

SHAPE = ModelShape(64, 4, 2, 2, 2, fan_out=2, vocabulary=40, encoder_tokens=48, decoder_tokens=80)


@pytest.fixture(scope="package", autouse=True)
def one_thread():
    """Use one thread: more are slower on small tensors."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OMP_NUM_THREADS", "1")
        torch.set_num_threads(1)
        yield


@pytest.fixture(params=["cpu", "cuda"])
def device(request):
    if request.param == "cuda" and not torch.cuda.is_available():
        pytest.skip("there is no GPU")
    return torch.device(request.param)


@pytest.fixture
def network(device):
    """A network whose weights are large enough for every input token to affect the output."""
    torch.manual_seed(0)
    network = Network(SHAPE)
    for parameter in network.parameters():
        if parameter.dim() > 1:
            torch.nn.init.normal_(parameter, 0, 0.2)
    return network.to(device)


def make_toy_problem(name, statement, operator, rating, tags):
    pairs = [(2, 3), (4, 5), (7, 1)]
    answers = {"+": [5, 9, 8], "*": [6, 20, 7]}[operator]
    tests = [Test(f"{a} {b}\n", f"{c}\n") for (a, b), c in zip(pairs, answers, strict=True)]
    python = "a, b = map(int, input().split())\nprint(a {} b)\n"
    return Problem(
        name,
        statement,
        tuple(tests[:1]),
        tuple(tests[1:]),
        solutions=(Solution(python.format(operator), Language.PYTHON3),),
        incorrect_solutions=(Solution(python.format("-"), Language.PYTHON3),),
        cf_rating=rating,
        cf_tags=tags,
    )


@pytest.fixture(scope="session")
def toy_problems():
    return [
        make_toy_problem("sum", "Add two numbers.", "+", 800, ("math",)),
        make_toy_problem("product", "Multiply them.", "*", 1200, ("math", "dp")),
    ]


@pytest.fixture(scope="session")
def toy_dataset(toy_problems, tmp_path_factory):
    file = tmp_path_factory.mktemp("toys") / "toys.parquet"
    write_problems(toy_problems, file)
    return file
