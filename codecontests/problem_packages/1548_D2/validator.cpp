// Exits with 1 if three points are collinear. Coordinates are at most 10^7, so distinct slopes
// have a relative difference of at least 10^-14 and round to distinct doubles.
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

int main() {
    constexpr int kTableBits = 16, kTableSize = 1 << kTableBits;
    int n;
    if (std::scanf("%d", &n) != 1 || n < 3 || n > 6000) return 1;
    std::vector<double> x(n), y(n);
    for (int i = 0; i < n; i++)
        if (std::scanf("%lf %lf", &x[i], &y[i]) != 2) return 1;
    std::vector<std::uint64_t> keys(kTableSize);
    std::vector<int> versions(kTableSize, -1);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++) {
            double slope = x[i] == x[j] ? INFINITY : y[i] == y[j] ? 0 : (y[i] - y[j]) / (x[i] - x[j]);
            std::uint64_t key;
            std::memcpy(&key, &slope, sizeof key);
            int slot = key * 0x9E3779B97F4A7C15ULL >> (64 - kTableBits);
            for (; versions[slot] == i; slot = (slot + 1) % kTableSize)
                if (keys[slot] == key) return 1;
            versions[slot] = i;
            keys[slot] = key;
        }
    }
}
