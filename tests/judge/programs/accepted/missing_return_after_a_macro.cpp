#include <cstdio>
#define print(x) printf("%lld", x)
#define END_LINE { \
    puts(""); }
int pad(int skip) { if (skip) return 1; print(0LL); }
int gap(int skip) { if (skip) return 1; END_LINE }
int main() {
    long long a, b;
    scanf("%lld%lld", &a, &b);
    pad(1), gap(0);
    END_LINE
    print(a + b);
}
