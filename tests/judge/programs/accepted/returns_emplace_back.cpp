#include <iostream>
#include <vector>
std::vector<long long> values;
void append(long long value) { return values.emplace_back(value); }
int main() {
    for (long long value; std::cin >> value;) append(value);
    std::cout << values.at(0) + values.at(1) << "\n";
}
