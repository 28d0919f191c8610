// Finds the feasible perfect matchings, then every partition that merges their pairs.
#include <algorithm>
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

int n, m, k, partner[12];
bool adjacent[12][12];
unordered_set<string> partitions;
long long string_count;

// Whether the path that ends at `vertex` and its partner extends to all vertices.
bool extend_path(int vertex, int used_mask) {
    if (used_mask == (1 << n) - 1) return true;
    for (int next = 0; next < n; next++)
        if (!(used_mask >> next & 1) && adjacent[vertex][next] &&
            adjacent[partner[vertex]][partner[next]] &&
            extend_path(next, used_mask | 1 << next | 1 << partner[next]))
            return true;
    return false;
}

// `labels[v]` is the least vertex in the block of v.
void add_partition(const string &labels) {
    if (!partitions.insert(labels).second) return;
    vector<char> blocks;
    long long coloring_count = 1;
    for (int v = 0; v < n; v++)
        if (labels[v] == v) {
            coloring_count *= k - int(blocks.size());
            blocks.push_back(v);
        }
    string_count += coloring_count;
    for (char first : blocks)
        for (char second : blocks)
            if (first < second) {
                string merged = labels;
                replace(merged.begin(), merged.end(), second, first);
                add_partition(merged);
            }
}

void enumerate_matchings(int used_mask) {
    if (used_mask == (1 << n) - 1) {
        string labels;
        for (int v = 0; v < n; v++) labels += char(min(v, partner[v]));
        for (int v = 0; v < n; v++)
            if (adjacent[v][partner[v]] && extend_path(v, 1 << v | 1 << partner[v]))
                return add_partition(labels);
        return;
    }
    int u = __builtin_ctz(~used_mask);
    for (int v = u + 1; v < n; v++)
        if (!(used_mask >> v & 1)) {
            partner[u] = v;
            partner[v] = u;
            enumerate_matchings(used_mask | 1 << u | 1 << v);
        }
}

int main() {
    cin >> n >> m >> k;
    for (int u, v; m-- && cin >> u >> v;) adjacent[u - 1][v - 1] = adjacent[v - 1][u - 1] = true;
    enumerate_matchings(0);
    cout << string_count << '\n';
}
