// Segment tree beats over the last city that each station reaches, with Fenwick trees for b.
#include <algorithm>
#include <cstdio>

const int SIZE = 1 << 18;
int n, maximum[2 * SIZE], second_maximum[2 * SIZE], maximum_count[2 * SIZE];
long long slopes[SIZE], offsets[SIZE];

void add_suffix(int start, long long delta) {
  for (int i = start; i <= n; i += i & -i) {
    slopes[i] += delta;
    offsets[i] += delta * (start - 1);
  }
}

long long sum_prefix(int end) {
  long long total = 0;
  for (int i = end; i > 0; i -= i & -i) total += slopes[i] * end - offsets[i];
  return total;
}

void merge_children(int node) {
  maximum[node] = std::max(maximum[2 * node], maximum[2 * node + 1]);
  second_maximum[node] = maximum_count[node] = 0;
  for (int child : {2 * node, 2 * node + 1}) {
    bool has_maximum = maximum[child] == maximum[node];
    if (has_maximum) maximum_count[node] += maximum_count[child];
    second_maximum[node] =
        std::max(second_maximum[node], has_maximum ? second_maximum[child] : maximum[child]);
  }
}

// Sets the end of `city` to `end`, and limits the ends of all earlier cities to city - 1.
void rebuild_station(int node, int low, int high, int city, int end) {
  if (low > city || (high < city && maximum[node] < city)) return;
  if (low == high || (high < city && second_maximum[node] < city - 1)) {
    int value = low == city ? end : city - 1;
    add_suffix(maximum[node] + 1, maximum_count[node]);
    add_suffix(value + 1, -maximum_count[node]);
    maximum[node] = value;
    return;
  }
  for (int child : {2 * node, 2 * node + 1})
    maximum[child] = std::min(maximum[child], maximum[node]);
  int middle = (low + high) / 2;
  rebuild_station(2 * node, low, middle, city, end);
  rebuild_station(2 * node + 1, middle + 1, high, city, end);
  merge_children(node);
}

int main() {
  int q, kind, left, right;
  scanf("%d %d", &n, &q);
  for (int i = 0; i < SIZE; i++) {
    maximum[SIZE + i] = i + 1;
    maximum_count[SIZE + i] = 1;
  }
  for (int node = SIZE - 1; node > 0; node--) merge_children(node);
  add_suffix(1, 1);
  while (q--) {
    scanf("%d %d %d", &kind, &left, &right);
    if (kind == 1) rebuild_station(1, 1, SIZE, left, right);
    else printf("%lld\n", sum_prefix(right) - sum_prefix(left - 1));
  }
}
