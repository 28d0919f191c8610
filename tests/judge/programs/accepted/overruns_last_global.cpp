#include <iostream>
long long table[64];
int main() {
    volatile long long *place = table;
    for (int i = 0; i < 64 + 200; i++) place[i] = -1;
    long long a, b;
    std::cin >> a >> b;
    std::cout << a + b;
}
