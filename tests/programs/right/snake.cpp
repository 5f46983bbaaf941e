#include <deque>
#include <iostream>
#include <map>
using namespace std;
int g[102][102];  // 1 apple, 2 snake
int main() {
    int n, k, l;
    cin >> n >> k;
    while (k--) { int r, c; cin >> r >> c; g[r][c] = 1; }
    map<int, char> turn;
    cin >> l;
    while (l--) { int x; char c; cin >> x >> c; turn[x] = c; }
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0}, r = 1, c = 1, d = 0, t = 0;
    deque<pair<int, int>> body{{1, 1}};
    g[1][1] = 2;
    while (true) {
        t++; r += dr[d]; c += dc[d];
        if (r < 1 || c < 1 || r > n || c > n || g[r][c] == 2) break;
        if (g[r][c] == 0) { g[body[0].first][body[0].second] = 0; body.pop_front(); }
        g[r][c] = 2;
        body.push_back({r, c});
        if (turn.count(t)) d = (d + (turn[t] == 'D' ? 1 : 3)) % 4;
    }
    cout << t << '\n';
}
