from problemlib import require, run_checker


def count_occurrences(text):
    """Return the occurrence count of each non-root state of the suffix automaton of text."""
    transitions, links, lengths, counts = [{}], [-1], [0], [0]
    last = 0
    for letter in text:
        state, last = last, len(links)
        transitions.append({})
        links.append(0)
        lengths.append(lengths[state] + 1)
        counts.append(1)
        while state >= 0 and letter not in transitions[state]:
            transitions[state][letter] = last
            state = links[state]
        if state < 0:
            continue
        target = transitions[state][letter]
        if lengths[target] == lengths[state] + 1:
            links[last] = target
            continue
        clone = len(links)
        transitions.append(transitions[target].copy())
        links.append(links[target])
        lengths.append(lengths[state] + 1)
        counts.append(0)
        links[target] = links[last] = clone
        while state >= 0 and transitions[state][letter] == target:
            transitions[state][letter] = clone
            state = links[state]
    for state in sorted(range(1, len(links)), key=lengths.__getitem__, reverse=True):
        counts[links[state]] += counts[state]
    return counts[1:]


def evaluate(test, output):
    for n in test.read_ints(test.read_int()):
        text = output.read_token("[a-z]+")
        require(len(text) == n, "the length differs from n")
        counts = count_occurrences(text)
        require(all(count % 2 for count in counts), "a substring has an even occurrence count")


run_checker(evaluate)
