"""Find the one-letter variables of a statement, whose mathematics has lost its markup."""

import re

_LETTER = re.compile(
    r"\"[^\"\n]*\"|«[^»\n]*»|“[^”\n]*”|'[A-Za-z]+'|\b(?:i\.e|e\.g|[ap]\.m)\b"
    r"|\b(?:letter|character|symbol)s? [A-Za-z](?:(?:,| and| or| to) [A-Za-z])*\b(?![_\[])"
    r"|(?<![A-Za-z\\'’])(?P<letter>[A-Za-z])(?![A-Za-z]|['’](?:m|ll|ve|d)\b)"
)
_ONE_LETTER_WORDS = "aAI"
# What follows the article or the pronoun, and not a variable of the same name.
_NOUN_PHRASE = re.compile(
    r"\s+(?!(?:and|or|is|are|of|in|into|to|with|by|be|at|on|as|so|if|such|that|which|where|will"
    r"|can|has|have|from|was|for|after|before|using|contains|consists|consisting|becomes?|equals?"
    r"|must|should|does|mod|then|when|the)\b)(?:[A-Za-z\d\"'«“]|\(\w+\)? [a-z]{3})"
)


def find_variables(prose: str, examples: str) -> list[re.Match[str]]:
    """Return each occurrence of a variable, excluding letters that are data in `examples`."""
    matches = [
        match
        for match in _LETTER.finditer(prose)
        if match["letter"]
        and not (match[0] in _ONE_LETTER_WORDS and _NOUN_PHRASE.match(prose, match.end()))
    ]
    letters = {match[0] for match in matches}
    data_letters = {
        letter
        for word in re.findall(r"[A-Za-z]+", examples)
        if word.isupper() and letters.issuperset(word)
        for letter in word
    }
    return [match for match in matches if match[0] not in data_letters]
