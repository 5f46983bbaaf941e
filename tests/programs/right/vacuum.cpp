#include <iostream>
int g[50][50], dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
int main() {
    int n, m, r, c, d, cleaned = 0;
    std::cin >> n >> m >> r >> c >> d;
    for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) std::cin >> g[i][j];
    while (g[r][c] != 1) {
        if (g[r][c] == 0) { g[r][c] = 2; cleaned++; }
        int sign = -1;
        for (int i = 0; i < 4 && sign < 0; i++) {
            d = (d + 3) % 4;
            if (g[r + dr[d]][c + dc[d]] == 0) sign = 1;
        }
        r += sign * dr[d]; c += sign * dc[d];
    }
    std::cout << cleaned << '\n';
}
