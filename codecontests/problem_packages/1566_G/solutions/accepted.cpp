// The optimum is three edges at one vertex, or two disjoint edges. Each of the two is among the
// three lightest at both of its endpoints, and among the six lightest of such edges.
#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <set>
#include <vector>

using Edge = std::array<int, 3>;  // The weight, then both endpoints in increasing order.

std::vector<std::set<Edge>> incident_edges;
std::map<Edge, int> endpoint_counts;
std::set<Edge> candidates;
std::multiset<long long> star_weights;

// Add (delta = 1) or remove (delta = -1) the contribution of the vertex's three lightest edges.
void update_vertex(int vertex, int delta) {
    int edge_count = 0;
    long long total = 0;
    for (const Edge& edge : incident_edges[vertex]) {
        if ((endpoint_counts[edge] += delta) == 2) candidates.insert(edge);
        else candidates.erase(edge);
        total += edge[0];
        if (++edge_count == 3) break;
    }
    if (edge_count < 3) return;
    if (delta > 0) star_weights.insert(total);
    else star_weights.erase(star_weights.find(total));
}

void print_answer() {
    long long best = star_weights.empty() ? 1LL << 60 : *star_weights.begin();
    std::vector<Edge> lightest;
    for (const Edge& a : candidates) {
        for (const Edge& b : lightest)
            if (a[1] != b[1] && a[1] != b[2] && a[2] != b[1] && a[2] != b[2])
                best = std::min(best, 0LL + a[0] + b[0]);
        lightest.push_back(a);
        if (lightest.size() == 6) break;
    }
    std::printf("%lld\n", best);
}

int read_int() {
    int value;
    return std::scanf("%d", &value) == 1 ? value : 0;
}

int main() {
    int n = read_int(), m = read_int();
    incident_edges.resize(n + 1);
    std::map<std::pair<int, int>, int> weights;
    auto read_edge = [&](bool is_addition) {
        int v = read_int(), u = read_int();
        if (v > u) std::swap(v, u);
        if (is_addition) weights[{v, u}] = read_int();
        return Edge{weights[{v, u}], v, u};
    };
    while (m--) {
        Edge edge = read_edge(true);
        for (int vertex : {edge[1], edge[2]}) incident_edges[vertex].insert(edge);
    }
    for (int vertex = 1; vertex <= n; vertex++) update_vertex(vertex, 1);
    print_answer();
    for (int q = read_int(); q > 0; q--) {
        bool is_addition = read_int();
        Edge edge = read_edge(is_addition);
        for (int vertex : {edge[1], edge[2]}) {
            update_vertex(vertex, -1);
            if (is_addition) incident_edges[vertex].insert(edge);
            else incident_edges[vertex].erase(edge);
            update_vertex(vertex, 1);
        }
        print_answer();
    }
}
