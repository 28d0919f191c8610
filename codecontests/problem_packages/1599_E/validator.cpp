// Checks that no element becomes negative. The input model checks the layout and the bounds.
#include <algorithm>
#include <cstdio>
#include <vector>

constexpr long long UNBOUNDED = 1LL << 60;

// The monotone function x -> clamp(x + offset, low, high).
struct Update {
    long long offset = 0, low = -UNBOUNDED, high = UNBOUNDED;

    long long map_value(long long x) const { return std::min(high, std::max(low, x + offset)); }
};

struct MinimumTree {
    std::vector<long long> minimums;
    std::vector<Update> pending;

    explicit MinimumTree(int n) : minimums(4 * n), pending(4 * n) {}

    void update_node(int node, const Update& update) {
        minimums[node] = update.map_value(minimums[node]);
        Update& old = pending[node];
        old = {old.offset + update.offset, update.map_value(old.low), update.map_value(old.high)};
    }

    void update_range(int node, int first, int last, int l, int r, const Update& update) {
        if (r < first || last < l) return;
        if (l <= first && last <= r) return update_node(node, update);
        for (int child : {2 * node, 2 * node + 1}) update_node(child, pending[node]);
        pending[node] = {};
        int middle = (first + last) / 2;
        update_range(2 * node, first, middle, l, r, update);
        update_range(2 * node + 1, middle + 1, last, l, r, update);
        minimums[node] = std::min(minimums[2 * node], minimums[2 * node + 1]);
    }
};

int read_int() {
    int value;
    return std::scanf("%d", &value) == 1 ? value : 1;
}

int main() {
    int n = read_int(), q = read_int();
    std::vector<MinimumTree> trees(2, MinimumTree(n));
    for (MinimumTree& tree : trees)
        for (int index = 1; index <= n; index++)
            tree.update_range(1, 1, n, index, index, {read_int()});
    for (int query = 1; query <= q; query++) {
        int type = read_int(), k = type == 4 ? 0 : read_int(), l = read_int(), r = read_int();
        if (type == 4) continue;
        Update update;
        (type == 1 ? update.high : type == 2 ? update.low : update.offset) = read_int();
        MinimumTree& tree = trees.at(k - 1);
        tree.update_range(1, 1, n, l, r, update);
        if (tree.minimums[1] < 0) {
            std::fprintf(stderr, "query %d makes an element of A%d negative\n", query, k);
            return 1;
        }
    }
}
