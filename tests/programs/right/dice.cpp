#include <iostream>
int g[20][20], dr[] = {0, 0, 0, -1, 1}, dc[] = {0, 1, -1, 0, 0};
int side[5];  // the face that looks the way of each command
int main() {
    int n, m, r, c, k, top = 0, bottom = 0;
    std::cin >> n >> m >> r >> c >> k;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) std::cin >> g[i][j];
    while (k--) {
        int d; std::cin >> d;
        int y = r + dr[d], x = c + dc[d], back = d % 2 ? d + 1 : d - 1;
        if (y < 0 || x < 0 || y >= n || x >= m) continue;
        r = y; c = x;
        int old = top;
        top = side[back]; side[back] = bottom; bottom = side[d]; side[d] = old;
        if (g[r][c] == 0) g[r][c] = bottom;
        else { bottom = g[r][c]; g[r][c] = 0; }
        std::cout << top << '\n';
    }
}
