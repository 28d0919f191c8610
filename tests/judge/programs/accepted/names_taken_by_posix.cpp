#include <bits/stdc++.h>
using namespace std;
typedef long long uint;
uint dup[2], y1;
struct timeval { int a; };
int show() { cout << y1; }
int main() { cin >> dup[0] >> dup[1]; y1 = dup[0] + dup[1]; show(); }
