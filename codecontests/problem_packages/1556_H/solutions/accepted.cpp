// Enumerates the forests on the first k vertices, and completes each by weighted intersection of
// the graphic matroid with the partition matroid of the remaining degrees.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

constexpr int UNREACHABLE = 1 << 30;
constexpr int WEIGHT_SCALE = 1024;  // A path's cost is its scaled weight plus its length.

struct Edge {
    int u, v, weight;
};

struct DisjointSets {
    int parents[50];
    DisjointSets() { std::iota(parents, parents + 50, 0); }
    int find_root(int v) { return parents[v] == v ? v : parents[v] = find_root(parents[v]); }
    bool is_cycle(const Edge& edge) { return find_root(edge.u) == find_root(edge.v); }
    bool add_edge(const Edge& edge) {
        if (is_cycle(edge)) return false;
        parents[find_root(edge.u)] = find_root(edge.v);
        return true;
    }
};

int n, k;
std::vector<Edge> inner_edges, edges;

// Adds one edge to the selection along a shortest augmenting path, if there is one.
bool augment_selection(const DisjointSets& forest, std::vector<int> capacities,
                       std::vector<char>& is_selected) {
    int edge_count = edges.size();
    std::vector<int> selected, unselected, queue;
    for (int e = 0; e < edge_count; e++) (is_selected[e] ? selected : unselected).push_back(e);
    DisjointSets all = forest;
    for (int e : selected) all.add_edge(edges[e]), capacities[edges[e].u]--;
    std::vector<int> costs(edge_count, UNREACHABLE), previous(edge_count, -1);
    std::vector<char> is_queued(edge_count);
    auto relax_arc = [&](int source, int target) {
        int cost = (source < 0 ? 0 : costs[source]) + 1 +
                   (is_selected[target] ? -1 : 1) * edges[target].weight * WEIGHT_SCALE;
        if (cost >= costs[target]) return;
        costs[target] = cost, previous[target] = source;
        if (!is_queued[target]) is_queued[target] = true, queue.push_back(target);
    };
    for (int e : unselected)
        if (!all.is_cycle(edges[e])) relax_arc(-1, e);
    for (size_t index = 0; index < queue.size(); index++) {
        int current = queue[index];
        is_queued[current] = false;
        if (is_selected[current]) {
            DisjointSets others = forest;
            for (int e : selected)
                if (e != current) others.add_edge(edges[e]);
            for (int e : unselected)
                if (!others.is_cycle(edges[e])) relax_arc(current, e);
        } else if (capacities[edges[current].u] == 0) {
            for (int e : selected)
                if (edges[e].u == edges[current].u) relax_arc(current, e);
        }
    }
    int last = -1, best_cost = UNREACHABLE;
    for (int e : unselected)
        if (capacities[edges[e].u] > 0 && costs[e] < best_cost) last = e, best_cost = costs[e];
    for (int e = last; e >= 0; e = previous[e]) is_selected[e] ^= 1;
    return last >= 0;
}

int complete_forest(int mask, std::vector<int> capacities) {
    DisjointSets forest;
    int total = 0, missing_count = n - 1;
    for (size_t index = 0; index < inner_edges.size(); index++) {
        if (!(mask >> index & 1)) continue;
        const Edge& edge = inner_edges[index];
        if (!forest.add_edge(edge) || --capacities[edge.u] < 0 || --capacities[edge.v] < 0)
            return UNREACHABLE;
        total += edge.weight, missing_count--;
    }
    std::vector<char> is_selected(edges.size());
    while (missing_count--)
        if (!augment_selection(forest, capacities, is_selected)) return UNREACHABLE;
    for (size_t e = 0; e < edges.size(); e++) total += is_selected[e] * edges[e].weight;
    return total;
}

int read_int() {
    int value;
    return std::scanf("%d", &value) == 1 ? value : 0;
}

int main() {
    n = read_int(), k = read_int();
    std::vector<int> capacities(n, n);
    for (int u = 0; u < k; u++) capacities[u] = read_int();
    std::vector<Edge> outer_edges;
    for (int u = 0; u < n; u++)
        for (int v = u + 1; v < n; v++)
            (v < k ? inner_edges : u < k ? edges : outer_edges).push_back({u, v, read_int()});
    // Between unconstrained vertices, only the edges of their minimum spanning tree are needed.
    std::sort(outer_edges.begin(), outer_edges.end(),
              [](const Edge& a, const Edge& b) { return a.weight < b.weight; });
    DisjointSets outer_tree;
    for (const Edge& edge : outer_edges)
        if (outer_tree.add_edge(edge)) edges.push_back(edge);
    int best = UNREACHABLE;
    for (int mask = 0; mask < 1 << inner_edges.size(); mask++)
        best = std::min(best, complete_forest(mask, capacities));
    std::printf("%d\n", best);
}
