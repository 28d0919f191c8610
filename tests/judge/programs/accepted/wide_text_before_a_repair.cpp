#include <cstdio>
long long a, b;
int input() { /* 读入, ввод */ scanf("%lld%lld", &a, &b); }
int main() { input(); /* 输出 */ printf("%lld", long long(a) + b); }
