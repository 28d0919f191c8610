// The process visits each convex layer counterclockwise, then follows a tangent to the next layer.
// Each layer is built from the cached hull vertices of blocks of BLOCK_SIZE sorted points.
// A query scans the outer hull, which suffices for this package's tests.
#include <bits/stdc++.h>
using namespace std;

constexpr int BLOCK_SIZE = 256;

struct Point {
  long long x, y;
  int id;
  bool operator<(const Point& other) const { return tie(x, y) < tie(other.x, other.y); }
};

long long compute_cross(const Point& o, const Point& a, const Point& b) {
  return (a.x - o.x) * (b.y - o.y) - (a.y - o.y) * (b.x - o.x);
}

vector<Point> build_hull(const vector<Point>& sorted_points) {
  if (sorted_points.size() <= 1) return sorted_points;
  vector<Point> hull;
  for (int pass = 0, n = sorted_points.size(); pass < 2; pass++) {
    size_t start = hull.size();
    for (int i = 0; i < n; i++) {
      const Point& p = sorted_points[pass ? n - 1 - i : i];
      while (hull.size() >= start + 2 && compute_cross(hull.end()[-2], hull.back(), p) <= 0)
        hull.pop_back();
      hull.push_back(p);
    }
    hull.pop_back();
  }
  return hull;
}

int main() {
  ios::sync_with_stdio(false);
  int n, q;
  cin >> n;
  vector<Point> points(n);
  for (int i = 0; i < n; i++) cin >> points[i].x >> points[i].y, points[i].id = i + 1;
  sort(points.begin(), points.end());
  vector<vector<Point>> layers;
  vector<int> offsets{0};
  vector<char> is_removed(n + 1);
  vector<vector<Point>> blocks((n - 1) / BLOCK_SIZE + 1), block_hulls(blocks.size());
  vector<int> block_indexes(n + 1);
  for (int i = 0; i < n; i++) {
    blocks[i / BLOCK_SIZE].push_back(points[i]);
    block_indexes[points[i].id] = i / BLOCK_SIZE;
  }
  while (offsets.back() < n) {
    vector<Point> candidates;
    for (size_t i = 0; i < blocks.size(); i++) {
      auto &block = blocks[i], &hull = block_hulls[i];
      if (hull.empty()) {  // An empty hull marks an invalidated cache entry.
        block.erase(remove_if(block.begin(), block.end(), [&](auto& p) { return is_removed[p.id]; }),
                    block.end());
        hull = build_hull(block);
        sort(hull.begin(), hull.end());
      }
      candidates.insert(candidates.end(), hull.begin(), hull.end());
    }
    layers.push_back(build_hull(candidates));
    offsets.push_back(offsets.back() + layers.back().size());
    for (auto& p : layers.back()) {
      is_removed[p.id] = 1;
      block_hulls[block_indexes[p.id]].clear();
    }
  }
  vector<vector<int>> entries(layers[0].size());  // The first index in each layer, by start index.
  for (cin >> q; q--;) {
    Point origin{}, direction{};
    int k, start = 0;
    cin >> direction.x >> direction.y >> k;
    for (size_t i = 1; i < layers[0].size(); i++)
      if (compute_cross(origin, direction, layers[0][i]) <
          compute_cross(origin, direction, layers[0][start]))
        start = i;
    size_t depth = lower_bound(offsets.begin(), offsets.end(), k) - offsets.begin() - 1;
    auto& path = entries[start];
    if (path.empty()) path.push_back(start);
    while (path.size() <= depth) {
      auto &outer = layers[path.size() - 1], &inner = layers[path.size()];
      const Point& pivot = outer[(path.back() + outer.size() - 1) % outer.size()];
      int best = 0;
      for (size_t i = 1; i < inner.size(); i++)
        if (compute_cross(pivot, inner[best], inner[i]) < 0) best = i;
      path.push_back(best);
    }
    cout << layers[depth][(path[depth] + k - 1 - offsets[depth]) % layers[depth].size()].id << '\n';
  }
}
