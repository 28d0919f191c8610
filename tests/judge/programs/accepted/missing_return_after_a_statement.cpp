#include <iostream>
#pragma GCC optimize("O3")
long long a, b, total;
void show() { std::cout << total; }
long long add(long long x, long long y) {
    if (y == 0) return x;
    add(x ^ y, (unsigned long long)(x & y) << 1);
}
int sum(int skip) {
    if (skip) return 1;
    total += add(a, b);
}
int finish(int skip) { if (skip) return 1; else { show(); } }
int main(int count, char **) { std::cin >> a >> b; sum(count - 1); finish(count - 1); }
