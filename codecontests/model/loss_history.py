"""A run's losses: one JSON line for each step, and an SVG chart."""

import json
import math
from dataclasses import asdict
from itertools import islice
from pathlib import Path

import numpy as np

from codecontests.file_io import write_atomically
from codecontests.model.trainer import StepMetrics

LOSSES_FILE, CHART_FILE = "losses.jsonl", "losses.svg"

_COLOURS = {"next_token": "#1f6fb2", "masked": "#c2571a", "value": "#3b8a3f"}
_LEFT, _RIGHT, _TOP, _BOTTOM = 50, 620, 30, 320
_MAX_POINTS = 200


def truncate_history(run_directory: Path, step_count: int) -> None:
    """Keep the first `step_count` lines. Steps after the checkpoint will be repeated."""
    with (run_directory / LOSSES_FILE).open("a+b") as file:
        file.seek(0)
        file.truncate(sum(len(line) for line in islice(file, step_count) if line.endswith(b"\n")))


def append_step(run_directory: Path, step: StepMetrics) -> None:
    with (run_directory / LOSSES_FILE).open("a") as file:
        file.write(json.dumps(asdict(step)) + "\n")


def write_chart(run_directory: Path) -> None:
    with (run_directory / LOSSES_FILE).open() as lines:
        rows = np.array(
            [[row[key] for key in ("step", *_COLOURS)] for row in map(json.loads, lines)]
        )
    means = np.array([part.mean(0) for part in np.array_split(rows, min(_MAX_POINTS, len(rows)))])
    last_step, max_loss = rows[-1, 0], max(1, math.ceil(means[:, 1:].max()))
    xs = _LEFT + (_RIGHT - _LEFT) * means[:, 0] / last_step
    elements = [
        _format_label(_LEFT + (_RIGHT - _LEFT) * index / 4, 338, f"{last_step * index / 4:,.0f}")
        for index in range(5)
    ]
    elements.append(_format_label((_LEFT + _RIGHT) / 2, 356, "step"))
    for loss in range(0, max_loss + 1, math.ceil(max_loss / 10)):
        y = _BOTTOM - (_BOTTOM - _TOP) * loss / max_loss
        elements += [
            f'<path d="M{_LEFT} {y:.1f}H{_RIGHT}" stroke="#ddd"/>',
            _format_label(35, y + 4, loss),
        ]
    for column, (name, colour) in enumerate(_COLOURS.items(), 1):
        if means[:, column].any():
            ys = _BOTTOM - (_BOTTOM - _TOP) * means[:, column] / max_loss
            points = " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(xs, ys, strict=True))
            elements.append(f'<polyline points="{points}" fill="none" stroke="{colour}"/>')
            elements.append(
                _format_label(165 * column, 18, f"{name.replace('_', ' ')} loss, nats", colour)
            )
    write_atomically(
        run_directory / CHART_FILE,
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 365" text-anchor="middle" '
        f'style="font: 13px sans-serif; background: white">{"".join(elements)}</svg>\n',
    )


def _format_label(x: float, y: float, text: object, colour: str = "#333") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" fill="{colour}">{text}</text>'
