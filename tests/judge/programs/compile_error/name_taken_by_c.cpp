#include <bits/stdc++.h>
int time;
int main() { long long a, b; std::cin >> a >> b; std::cout << a + b + time; }
