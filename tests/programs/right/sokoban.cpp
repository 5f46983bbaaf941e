#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int rows, cols;
    for (int game = 1; cin >> rows >> cols && rows != 0; game++) {
        vector<string> grid(rows);
        int y = 0, x = 0, loose = 0;
        for (int i = 0; i < rows; i++) {
            cin >> grid[i];
            for (int j = 0; j < cols; j++) {
                if (grid[i][j] == 'w' || grid[i][j] == 'W') y = i, x = j;
                if (grid[i][j] == 'b') loose++;
            }
        }
        string keys;
        cin >> keys;

        grid[y][x] = grid[y][x] == 'W' ? '+' : '.';
        for (char key : keys) {
            if (loose == 0) break;
            int dy = (key == 'D') - (key == 'U'), dx = (key == 'R') - (key == 'L');
            char &ahead = grid[y + dy][x + dx];
            if (ahead == '#') continue;
            if (ahead == 'b' || ahead == 'B') {
                char &beyond = grid[y + 2 * dy][x + 2 * dx];
                if (beyond != '.' && beyond != '+') continue;
                loose += (beyond == '.') - (ahead == 'b');
                beyond = beyond == '+' ? 'B' : 'b';
                ahead = ahead == 'B' ? '+' : '.';
            }
            y += dy;
            x += dx;
        }
        grid[y][x] = grid[y][x] == '+' ? 'W' : 'w';

        cout << "Game " << game << ": " << (loose == 0 ? "complete" : "incomplete") << '\n';
        for (auto &row : grid) cout << row << '\n';
    }
}
