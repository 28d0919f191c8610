#include <Bits\stdc++.h>
int main() {
    long long a, b;
    std::cin >> a >> b;
    std::any stray = a + b;
    std::cout << std::any_cast<long long>(stray);
}
