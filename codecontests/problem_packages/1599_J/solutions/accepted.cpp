// Realizes one cycle of sums; every other sum adds one element paired with the first element.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<int> b;

// Indices of b that form a cycle with an integer solution, or no indices.
vector<int> find_cycle() {
    int n = b.size();
    for (int i = 1; i < n; i++)
        if (b[i - 1] == b[i]) return {i - 1, i};
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n && b[i] % 2 == 0; j++)
            for (int k = 0; k < j; k++)
                if (i != j && i != k && (b[j] + b[k]) % 2 == 0) return {i, j, k};
    if (n < 4) return {};
    // All values are odd. Among 26 of them, two subsets of size 13 have equal sums.
    int size = min(n, 26);
    vector<int> mask_by_sum(size / 2 * b[size - 1] / 2 + 1);
    for (int mask = 1; mask < 1 << size; mask++) {
        if (__builtin_popcount(mask) != size / 2) continue;
        int sum = 0;
        for (int rest = mask; rest; rest &= rest - 1) sum += b[__builtin_ctz(rest)];
        if (int other = mask_by_sum[sum / 2]) {
            vector<int> cycle;
            for (int x = mask & ~other, y = other & ~mask; x; x &= x - 1, y &= y - 1)
                cycle.insert(cycle.end(), {__builtin_ctz(x), __builtin_ctz(y)});
            return cycle;
        }
        mask_by_sum[sum / 2] = mask;
    }
    return {};
}

int main() {
    int n;
    cin >> n;
    b.resize(n);
    for (int &value : b) cin >> value;
    sort(b.begin(), b.end());
    vector<int> cycle = find_cycle();
    if (cycle.empty()) {
        cout << "NO\n";
        return 0;
    }
    int first = cycle.size() == 3 ? (b[cycle[0]] - b[cycle[1]] + b[cycle[2]]) / 2 : 0;
    cout << "YES\n";
    int value = first;
    for (int index : cycle) {
        cout << value << ' ';
        value = b[index] - value;
    }
    for (int index = 0; index < n; index++)
        if (!count(cycle.begin(), cycle.end(), index)) cout << b[index] - first << ' ';
    cout << '\n';
}
