#include <iostream>
struct Number {
    long long value;
    Number(long long value) : value(value) {}
    Number operator+=(Number other) { value += other.value; }
};
std::istream &operator>>(std::istream &in, Number &number) { in >> number.value; }
std::ostream &operator<<(std::ostream &out, const Number &number) {
    out << number.value;
}
int main() { Number a(0), b(0); std::cin >> a >> b; a += b; std::cout << a << "\n"; }
