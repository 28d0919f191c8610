"""Self-contained HTML pages. Templates extend `page.html`, and every value is escaped."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from codecontests.file_io import replace_atomically
from codecontests.report.formatting import format_percent


def render_template(template: str, **values: object) -> str:
    """Render `template` from report/templates, with the filters `percent` and `thousands`."""
    return _get_environment().get_template(template).render(values)


def write_page(path: Path, template: str, **values: object) -> None:
    html = render_template(template, **values)
    with replace_atomically(path) as temporary_path:
        temporary_path.write_text(html, encoding="utf-8", errors="replace")


@cache
def _get_environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("codecontests.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(percent=format_percent, thousands="{:,}".format)
    return environment
