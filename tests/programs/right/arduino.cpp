#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

int sign(int n) { return (n > 0) - (n < 0); }

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int rows, cols, py = 0, px = 0;
    cin >> rows >> cols;
    vector<pair<int, int>> robots;
    for (int y = 0; y < rows; y++) {
        string row;
        cin >> row;
        for (int x = 0; x < cols; x++) {
            if (row[x] == 'R') robots.push_back({y, x});
            if (row[x] == 'I') py = y, px = x;
        }
    }
    string moves;
    cin >> moves;

    for (size_t turn = 0; turn < moves.size(); turn++) {
        int key = moves[turn] - '1';
        py += 1 - key / 3;
        px += key % 3 - 1;
        vector<vector<int>> count(rows, vector<int>(cols));
        for (auto &r : robots) {
            // A robot the player stepped on stays put, so one check covers both losses.
            r.first += sign(py - r.first);
            r.second += sign(px - r.second);
            count[r.first][r.second]++;
        }
        if (count[py][px] > 0) {
            cout << "kraj " << turn + 1 << '\n';
            return 0;
        }
        vector<pair<int, int>> alive;
        for (auto &r : robots)
            if (count[r.first][r.second] == 1) alive.push_back(r);
        robots = alive;
    }

    vector<string> board(rows, string(cols, '.'));
    board[py][px] = 'I';
    for (auto &r : robots) board[r.first][r.second] = 'R';
    for (auto &row : board) cout << row << '\n';
}
