// Maximum matching. An even run of zeros is an edge between its neighboring values, and an odd run
// is a vertex adjacent to both. Only a basis of the odd runs' transversal matroid is kept.
#include <bits/stdc++.h>
using namespace std;

constexpr int VALUE_COUNT = 601, MAX_VERTICES = 2 * VALUE_COUNT + 1;
vector<int> neighbors[MAX_VERTICES];
int mate[MAX_VERTICES], component[VALUE_COUNT];

int find_component(int v) { return component[v] == v ? v : component[v] = find_component(component[v]); }

// Edmonds' blossom search from an unmatched root. Vertex 0 means "none".
void augment_matching(int root) {
  vector<int> parent(MAX_VERTICES), base(MAX_VERTICES), is_outer(MAX_VERTICES), queue{root};
  iota(base.begin(), base.end(), 0);
  is_outer[root] = 1;
  for (size_t head = 0; head < queue.size(); head++) {
    int u = queue[head];
    for (int v : neighbors[u]) {
      if (base[u] == base[v] || mate[u] == v) continue;
      if (is_outer[v]) {
        vector<char> is_ancestor(MAX_VERTICES), in_blossom(MAX_VERTICES);
        for (int x = base[u]; x; x = base[parent[mate[x]]]) is_ancestor[x] = 1;
        int ancestor = base[v];
        while (!is_ancestor[ancestor]) ancestor = base[parent[mate[ancestor]]];
        for (auto [x, child] : {pair{u, v}, pair{v, u}})
          for (; base[x] != ancestor; x = parent[child]) {
            in_blossom[base[x]] = in_blossom[base[mate[x]]] = 1;
            parent[x] = child;
            child = mate[x];
          }
        for (int x = 1; x < MAX_VERTICES; x++)
          if (in_blossom[base[x]]) {
            base[x] = ancestor;
            if (!exchange(is_outer[x], 1)) queue.push_back(x);
          }
      } else if (!parent[v]) {
        parent[v] = u;
        if (!mate[v]) {
          while (v) {
            mate[v] = parent[v];
            v = exchange(mate[parent[v]], v);
          }
          return;
        }
        is_outer[mate[v]] = 1;
        queue.push_back(mate[v]);
      }
    }
  }
}

int main() {
  int n;
  cin >> n;
  vector<int> a(n + 2);
  vector<char> is_paired(n + VALUE_COUNT);
  is_paired[0] = 1;
  for (int i = 1; i <= n; i++) {
    cin >> a[i];
    if (a[i] == a[i - 1]) is_paired[a[i]] = 1;
  }
  map<pair<int, int>, vector<pair<int, int>>> assignments;  // Edge -> (index, value) pairs.
  auto add_edge = [&](int u, int v, vector<pair<int, int>> cells) {
    if (!assignments.emplace(minmax(u, v), cells).second) return;
    neighbors[u].push_back(v);
    neighbors[v].push_back(u);
  };
  iota(component, component + VALUE_COUNT, 0);  // Components with a cycle are merged into 0.
  int vertex_count = VALUE_COUNT;
  for (int left = 1, right; left <= n; left = right + 1) {
    right = left;
    if (a[left]) continue;
    while (right < n && !a[right + 1]) right++;
    int x = is_paired[a[left - 1]] ? 0 : a[left - 1];
    int y = is_paired[a[right + 1]] ? 0 : a[right + 1];
    if ((right - left) % 2) {
      if (x && y && x != y) add_edge(x, y, {{left, x}, {right, y}});
      continue;
    }
    int first = find_component(x), second = find_component(y);
    if (!first && !second) continue;
    component[max(first, second)] = first == second ? 0 : min(first, second);
    if (x) add_edge(x, vertex_count, {{left, x}});
    if (y) add_edge(y, vertex_count, {{right, y}});
    vertex_count++;
  }
  for (int v = vertex_count - 1; v > 0; v--)
    if (!mate[v]) augment_matching(v);
  for (int v = 1; v < vertex_count; v++)
    if (mate[v] > v)
      for (auto [index, value] : assignments[{v, mate[v]}]) a[index] = value, is_paired[value] = 1;
  for (int i = 1, value = 1; i <= n; i++) {
    if (!a[i] && i < n && !a[i + 1]) {
      while (is_paired[value]) value++;
      a[i] = a[i + 1] = value++;
    }
    cout << max(a[i], 1) << (i < n ? ' ' : '\n');
  }
}
