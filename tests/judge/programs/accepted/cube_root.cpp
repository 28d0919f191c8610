#include <bits/stdc++.h>
int main() {
    long long a, b;
    std::cin >> a >> b;
    for (volatile long long n = 1; n <= 100000; n = n + 1) b += (long long)cbrt(n * n * n) - n;
    std::cout << a + b;
}
