"""Input models: the grammar and constraints of a problem's input."""

from codecontests.testgen.inputs.generation.input_categories import Candidate, Kind
from codecontests.testgen.inputs.inference.model_inference import infer_model
from codecontests.testgen.inputs.model import InputModel, parse_model

__all__ = ["Candidate", "InputModel", "Kind", "infer_model", "parse_model"]
