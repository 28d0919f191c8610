"""The schema of each stage's reply.

Descriptions appear in prompts and class names in validation errors, so both affect transcript keys.
"""

from pydantic import BaseModel, Field


class Reflection(BaseModel):
    points: list[str] = Field(min_length=1, description="one fact about the problem")


class Explanations(BaseModel):
    explanations: list[str] = Field(
        min_length=1, description="how one example's input leads to its output"
    )


class Approach(BaseModel):
    name: str = Field(description="a few words")
    idea: str = Field(description="the algorithm step by step, and why it is right")
    complexity: str = Field(description="time and memory at the largest input")


class Approaches(BaseModel):
    approaches: list[Approach] = Field(min_length=1)


class Ranking(BaseModel):
    reasons: str = Field(description="how the approaches compare")
    ranking: list[int] = Field(min_length=1, description="an approach's number")


class OwnTest(BaseModel):
    input: str = Field(description="the whole input, exactly as the program reads it")
    working: str = Field("", description="the answer, worked out step by step")
    output: str = Field(description="the whole output, exactly as the program prints it")


class OwnTests(BaseModel):
    tests: list[OwnTest] = Field(min_length=1)


class Diagnosis(BaseModel):
    cause: str = Field(description="where the program and the test part ways, and why")
    remedy: str = Field(description="what to change, in words")
