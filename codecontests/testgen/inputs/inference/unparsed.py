"""Detection of the guarantees in a statement that no constraint expresses.

A sentence with a guarantee is unread unless all its clauses were parsed. Any other sentence is
unread if an unparsed clause is worded as a restriction.
"""

import re
from collections.abc import Iterator

from codecontests.testgen.inputs.inference.constraints import CONSUMED, Constraint, InferenceContext
from codecontests.testgen.inputs.inference.sections import PERMISSIVE
from codecontests.testgen.inputs.inference.variables import blank_bracketed_constraints

_REDUNDANT_MARKER = "¤"
"""Replaces text that only restates the types of the values."""
_MAX_REDUNDANT_CLAUSE_WORDS = 16
_GUARANTEE = re.compile(
    r"(?<!since it is )guarantee[ds]?|(?<!if we )(?<!then we can )\bassume(?! to be)"
    r"(?=.*\b(?:input|given|tests?|graph|no|exists?|always|least|most|valid|correct|possible)\b)"
    r"|it is (?:known|given that)|it's known"
    r"|(?:additional|extra) constraint|ensured|promised",
    re.I,
)
_RESTRICTION = re.compile(
    r"[≤<≥>≠](?![\"'])|\b(?:(?<!of )distinct(?! quer)|no two|exceed\w*"
    r"|(?<!for )(?<!by )(?:in|de)creasing"
    r"|[ad]e?scending|convex)\b"
)
"""Matches wording that restricts the input in any context."""
_WEAK_RESTRICTION = re.compile(
    r"^No |\b(?:in such a way|(?:is|are) (?:an? )?(?:palindrom|adjacent|non-?degenerat|of equal)\w*"
    r"|(?:have|has) (?:an? )?non-?zero|possible (?:from|to (?:reach|get from|travel from)) any"
    r"|unique|[Aa]t least|[Aa]t most|(?:more|less|greater) than|sorted|divisible|coincide|never"
    r"|always"
    r"|exactly (?:one|once)|(?:is|are) (?:all |pairwise )?(?:even|odd|prime|different|valid"
    r"|correct)"
    r"|(?:is|are) connected(?! by| with| to)|clockwise order|(?:is|are) no"
    r"|must be(?! \w+ed\b| found)|cannot "
    r"(?:be (?:equal|more|less)|contain)"
    r"|(?:not|n't) (?:intersect|overlap|contain|touch|appear|occur|lie)"
    r"|(?:does|do) ?(?:not|n't) have(?! to)|(?:is|are) an? (?:prime|power|multiple)"
    r"|(?:is an?|forms? an?) (?:valid|correct|regular|permutation|tree))\b"
)
"""Matches wording that restricts the input, except in the definition of a value."""
_DEFINITION = re.compile(r"—.*|\b(?:[Ii]f|mean(?:s|ing)|denot\w+|indicat\w+|represent\w+)\b.*")
_CONDITION_OR_TASK = re.compile(
    r"\b(?:[Ii]f|[Ww]hen|(?<!exists, )(?<!exists )such that|for which) \w+ ?[≤<≥>≠] ?\w+"
    r"|(?:must|should|have to) be (?:sorted|distinct)[a-z ]*"
)
"""Matches a condition or a task, which does not restrict the input."""
_CLAUSE = re.compile(
    r",? and (?=that|there|the [\w ]+ (?:is|are|will)|each|all|no |it |none|neither)|;"
    r"|, (?=the|no )"
)
_INEXPRESSIBLE = re.compile(
    r"exists? such|some existing|overlap|intersect(?!ion)|same direction|divisors|of each length"
    r"|collinear"
    rf"|at least one (?!way|path|route)|(?:every|any|each) moment|just before|binary {CONSUMED}"
    r"|\w ?= ?\d"
)
"""Matches a guarantee that is stronger than any parsed part of it."""
_QUANTIFIER_PREFIX = re.compile(
    r",? (?:that,? )?(?:for|in) (?:each|every|all|any)(?: [\w§]+){1,3},?"
)
_REDUNDANT = re.compile(
    r"(?:no|without|n[o']t (?:contain|have|has)(?: any)?) (?:extra |any )?(?:leading|trailing) "
    r"(?:zero|space)\w*"
    r"|(?:numbered|indexed|numerated) (?:\w+ ){0,3}from|have subproblems"
    r"|exactly one (?:empty line|integer|number|test|line|query|\w+ per)"
    r"|order of (?:\w+ ){0,2}ind[\w']+ increasing"
    r"|(?:increasing|ascending) order of (?:\w+ )?(?:ind\w+|numbers)"
    r"|is one of the following (?:strings|words|char)|are digits|\(at least one\) test"
    r"|(?:is|are) (?:\w+ )?(?:English|[Ll]atin) letters"
    r"|(?:all|each|every) [\w ]+ (?:is|are) either (?:[\"']\S[\"'] or [\"']\S[\"']|0 or 1)"
    r"|(?:no|n[o']t contain(?: any)?) (?:other|extra) (?:spaces|characters|symbols)"
    r"|(?:are|contains?) no spaces"
    r"|characters? [\"']?[<>][\"']? (?:and|or) [\"']?[<>]|the root is (?:the )?(?:node|vertex) 1"
    r"|considered (?:different|distinct)"
    r"|can \w+ more than once"
    r"|no "
    r"(?:limit|constraint|bound|restriction)|(?:are|is) (?:an? )?integers?|non-?empty|not empty|"
    r"(?:exactly|at least) one (?:space|char|letter)"
    r"|(?:consists?|contains?|composed)(?: only| entirely| solely)?(?: of)?(?: only)? (?:the )?"
    r"(?:first \w+ letters|lower|upper|small|capital|digits|char|letters|[\"']|symbols|Latin"
    r"|English|0|zero)"
)
_MANY_DATA_SETS = re.compile(
    r"(?:at most|more than|up to) (?:[2-9]\d|\d{3,}) data ?sets\.|number of data ?sets [a-z ]+"
    r"(?:[2-9]\d|\d{3,})\.$"
)
"""Matches a limit on the number of data sets that generated files never reach."""
_RESTATED = re.compile(
    r"\b(?:i\. ?e\b\.?|(?<=[,(] )that is|(?<=\()that is|in other words|formally),? "
)
_DERIVED = re.compile(
    r"(?:under|with|given) (?:the |these )?(?:given |problem's )?constraints|can be "
    r"(?:shown|proved)"
    r"|(?:answer|it) (?:can be|is) (?:represent|express|written)|fits? in"
    r"|for any (?:valid|possible) input"
    r"|guaranteed,? that,? if [^,]*\b(?:exists?|we can|possible)\b[^,]*(?:, |,? then )",
    re.I,
)
"""Matches a property that every input has, which is no restriction."""


def find_unread_guarantees(context: InferenceContext, violated: list[Constraint]) -> Iterator[str]:
    """The source text of the `violated` constraints was misparsed, so it is unread too."""
    for source in filter(None, (c.source for c in violated)):
        if not source.endswith(".") or _is_unread(blank_bracketed_constraints(source)):
            yield source
    for start, sentence in context.iter_assertions():
        if _is_unread(sentence):
            yield context.get_source(start, sentence)
    sources = {c.source for c in context.constraints}
    for sentence in context.statement.answer_guarantees:
        if not (PERMISSIVE.search(sentence) or _DERIVED.search(sentence) or sentence in sources):
            yield sentence


def _is_unread(sentence: str) -> bool:
    sentence = _REDUNDANT.sub(_REDUNDANT_MARKER, sentence)
    if _DERIVED.search(sentence) or _MANY_DATA_SETS.search(sentence):
        return False
    if guarantee := _GUARANTEE.search(sentence):
        claims = _remove_restatement(sentence[guarantee.end() :])
        prefix = sentence[: guarantee.end()]
        if _RESTRICTION.search(prefix + claims) or _INEXPRESSIBLE.search(claims):
            return True
        return not all(
            _is_parsed(c) or _QUANTIFIER_PREFIX.fullmatch(c) for c in _CLAUSE.split(claims)
        )
    claims = _remove_restatement(sentence)
    if _RESTRICTION.search(_CONDITION_OR_TASK.sub("", claims)):
        return True
    claims = re.sub(
        rf"\([^()]*{CONSUMED}[^()]*\)", _split_unparsed_parts, _DEFINITION.sub("", claims)
    )
    return any(_WEAK_RESTRICTION.search(c) and not _is_parsed(c) for c in _CLAUSE.split(claims))


def _is_parsed(clause: str) -> bool:
    """Whether `clause` has consumed text, or is short and has redundant text."""
    return CONSUMED in clause or (
        _REDUNDANT_MARKER in clause and len(clause.split()) <= _MAX_REDUNDANT_CLAUSE_WORDS
    )


def _remove_restatement(claims: str) -> str:
    """If the last clause of `claims` is restated, keep only the version that was parsed."""
    if not (restated := _RESTATED.search(claims)):
        return claims
    *earlier, last = _CLAUSE.split(claims[: restated.start()].rstrip(" ,;("))
    restatement = claims[restated.end() :]
    if CONSUMED in last and not _INEXPRESSIBLE.search(last):
        return ";".join([*earlier, last])
    return ";".join([*earlier, restatement]) if CONSUMED in restatement else claims


def _split_unparsed_parts(bracket: re.Match[str]) -> str:
    """Return the unparsed parts of parenthesized constraints as separate clauses."""
    return "".join(f";{part};" for part in re.split("[,;]", bracket[0]) if CONSUMED not in part)
