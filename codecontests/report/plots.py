"""Bar and line charts of proportions, as HTML and SVG markup."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from codecontests.report.page import render_template
from codecontests.scoring.intervals import Estimate

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 500, 10, 220
_TICK_STEPS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2)


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    estimate: Estimate
    note: str = ""


@dataclass(frozen=True, slots=True)
class ChartSeries:
    label: str
    estimates: Sequence[Estimate]


def render_bar_chart(bars: Sequence[Bar]) -> Markup:
    """Render one row for each of `bars`, with an error bar for its interval."""
    return Markup(render_template("bars.html", bars=bars))


def render_line_chart(xs: Sequence[int], series: Sequence[ChartSeries], x_label: str) -> Markup:
    """Render `series` against a logarithmic x axis from 1, with confidence bands."""
    max_value = max(estimate.high for curve in series for estimate in curve.estimates)
    tick_step = next(step for step in _TICK_STEPS if step * 5 >= max_value)
    tick_count = max(1, math.ceil(max_value / tick_step))

    def scale_x(x: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * math.log(x) / math.log(max(*xs, 2)), 1)

    def scale_y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / (tick_count * tick_step), 1)

    def format_points(curve: ChartSeries, field: str) -> list[str]:
        pairs = zip(xs, curve.estimates, strict=True)
        return [f"{scale_x(x)},{scale_y(getattr(estimate, field))}" for x, estimate in pairs]

    factors = (1, 2, 5) if max(xs) < 1000 else (1,)
    tick_values = [
        f * 10**power for power in range(10) for f in factors if f * 10**power <= max(xs)
    ]
    return Markup(
        render_template(
            "lines.html",
            lines=[
                (
                    curve.label,
                    format_points(curve, "value"),
                    format_points(curve, "high") + format_points(curve, "low")[::-1],
                )
                for curve in series
            ],
            x_ticks=[(scale_x(x), f"{x:,}") for x in tick_values],
            y_ticks=[
                (scale_y(index * tick_step), f"{index * tick_step * 100:.3g}%")
                for index in range(tick_count + 1)
            ],
            x_label=x_label,
            left=_LEFT,
            right=_RIGHT,
            bottom=_BOTTOM,
        )
    )
