// Tracks the king's possible cells, and advances one column when the next column has none.
#include <iostream>
#include <set>
#include <string>
using namespace std;
using Cells = set<pair<int, int>>;

bool is_attacked(int x, int y, int row, int column) {
    return x == row || y == column || abs(x - row) == abs(y - column);
}

void play_game() {
    Cells cells;
    for (int x = 1; x <= 8; x++)
        for (int y = 1; y <= 8; y++) cells.insert({x, y});
    int row = 1, column = 1;
    while (true) {
        cout << row << ' ' << column << endl;
        string reply;
        if (!(cin >> reply) || reply == "Done") return;
        auto has_word = [&](const char *word) { return int(reply.find(word) != string::npos); };
        int dx = has_word("Down") - has_word("Up"), dy = has_word("Right") - has_word("Left");
        Cells next_cells;
        int target_row = 0;
        for (auto cell : cells) {
            int x = cell.first + dx, y = cell.second + dy;
            if (min(x, y) < 1 || max(x, y) > 8 || is_attacked(x, y, row, column)) continue;
            next_cells.insert({x, y});
            if (y == column + 1 && target_row == 0) target_row = x;
        }
        cells = next_cells;
        // A king in the next column and the queen's row can only move away by one column.
        if (target_row == 0) column++;
        else row = target_row;
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) play_game();
}
