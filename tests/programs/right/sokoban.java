import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        for (int game = 1; in.hasNextInt(); game++) {
            int n = in.nextInt(), m = in.nextInt(), r = 0, c = 0, loose = 0;
            if (n == 0) break;
            char[][] g = new char[n][];
            for (int i = 0; i < n; i++) {
                g[i] = in.next().toCharArray();
                for (int j = 0; j < m; j++) {
                    if (g[i][j] == 'b') loose++;
                    if (g[i][j] == 'w' || g[i][j] == 'W') { r = i; c = j; g[i][j] = g[i][j] == 'w' ? '.' : '+'; }
                }
            }
            String keys = in.hasNext("[UDLR]+") ? in.next() : "";
            for (int t = 0; t < keys.length() && loose > 0; t++) {
                char k = keys.charAt(t);
                int dr = k == 'U' ? -1 : k == 'D' ? 1 : 0, dc = k == 'L' ? -1 : k == 'R' ? 1 : 0;
                int y = r + dr, x = c + dc;
                if (g[y][x] == '#') continue;
                if (g[y][x] == 'b' || g[y][x] == 'B') {
                    char behind = g[y + dr][x + dc];
                    if (behind != '.' && behind != '+') continue;
                    if (g[y][x] == 'b') loose--;
                    if (behind == '.') loose++;
                    g[y + dr][x + dc] = behind == '.' ? 'b' : 'B';
                    g[y][x] = g[y][x] == 'b' ? '.' : '+';
                }
                r = y; c = x;
            }
            g[r][c] = g[r][c] == '.' ? 'w' : 'W';
            out.append("Game " + game + (loose == 0 ? ": complete\n" : ": incomplete\n"));
            for (char[] row : g) out.append(row).append('\n');
        }
        System.out.print(out);
    }
}
