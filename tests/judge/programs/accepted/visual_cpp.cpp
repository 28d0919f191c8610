#include <functional>
#include <iostream>
void main() {
    long long a, b;
    std::function<long long(long long)> same = [](long long x) { return x; };
    std::cin >> a >> b;
    std::cout << long long(a) + long long(same(b)) + unsigned int(0);
}
