"""Simulates the game one turn at a time."""


def find_last_card(n, positions, directions):
    cards = list(range(n))
    marked = set()
    player = 0
    while len(cards) > 1:
        card = positions[player]
        index = cards.index(card)
        if not 0 <= index + directions[player] < len(cards):
            directions[player] *= -1
        positions[player] = cards[index + directions[player]]
        if card in marked and card not in positions:
            cards.remove(card)
        if positions[0] == positions[1]:
            marked.add(positions[0])
        player = 1 - player
    return cards[0]


for _ in range(int(input())):
    n = int(input())
    positions = list(map(int, input().split()))
    directions = [1 if word == "right" else -1 for word in input().split()]
    print(find_last_card(n, positions, directions))
