import sys, threading
from functools import lru_cache
sys.setrecursionlimit(10**6)
threading.stack_size(2**27)

@lru_cache(None)
def depth(n):
    return n and depth(n - 1) + 1

def main():
    print(sum(map(int, input().split())) + depth(60000) - 60000)

depth(30000)
threading.Thread(target=main).start()
