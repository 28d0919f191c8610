// Simulates the queries on runs of equal pairs (A1_i, A2_i). A query is linear in the number of
// runs, which random thresholds keep small.
#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

constexpr long long MODULUS = 1000000007;
constexpr long long PISANO_PERIOD = 2000000016;
constexpr int TABLE_SIZE = 1 << 16;

using Pair = std::array<long long, 2>;

struct Run {
    int start;
    Pair values;
};

// From (F(a), F(a + 1)) and (F(b), F(b + 1)), computes (F(a + b), F(a + b + 1)).
Pair add_indices(const Pair& a, const Pair& b) {
    return {(a[0] * (b[1] - b[0] + MODULUS) + a[1] * b[0]) % MODULUS,
            (a[0] * b[0] + a[1] * b[1]) % MODULUS};
}

std::vector<Pair> build_table(const Pair& step) {
    std::vector<Pair> table = {{0, 1}};
    while (table.size() <= TABLE_SIZE) table.push_back(add_indices(table.back(), step));
    return table;
}

// Makes a run begin at start, and returns its index.
int split_run(std::vector<Run>& runs, int start) {
    int index = 0;
    while (runs[index].start < start) index++;
    if (runs[index].start > start)
        runs.insert(runs.begin() + index, Run{start, runs[index - 1].values});
    return index;
}

long long read_int() {
    long long value;
    return std::scanf("%lld", &value) == 1 ? value : 0;
}

int main() {
    const auto low_table = build_table({1, 1}), high_table = build_table(low_table.back());
    int n = read_int(), q = read_int();
    std::vector<Run> runs;
    for (int index = 1; index <= n + 1; index++) runs.push_back({index, {-1, -1}});
    for (int k : {0, 1})
        for (int index = 0; index < n; index++) runs[index].values[k] = read_int();
    while (q--) {
        int type = read_int(), k = type == 4 ? 0 : read_int() - 1;
        int first = split_run(runs, read_int()), end = split_run(runs, read_int() + 1);
        long long x = type == 4 ? 0 : read_int(), total = 0;
        for (int index = first; index < end; index++) {
            Pair& values = runs[index].values;
            if (type == 1) values[k] = std::min(values[k], x);
            if (type == 2) values[k] = std::max(values[k], x);
            if (type == 3) values[k] += x;
            if (type != 4) continue;
            long long sum = (values[0] + values[1]) % PISANO_PERIOD;
            total += add_indices(low_table[sum % TABLE_SIZE], high_table[sum / TABLE_SIZE])[0] *
                     (runs[index + 1].start - runs[index].start);
        }
        if (type == 4) std::printf("%lld\n", total % MODULUS);
        auto is_equal = [](const Run& a, const Run& b) { return a.values == b.values; };
        runs.erase(std::unique(runs.begin(), runs.end(), is_equal), runs.end());
    }
}
