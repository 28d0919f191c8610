"""For A != B, the last card depends only on the order of A and B and the parity of A + B."""

for _ in range(int(input())):
    n = int(input())
    a, b = map(int, input().split())
    input()
    print(0 if (a + b) % 2 == (a < b) else n - 1)
