import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), r = in.nextInt(), c = in.nextInt(), k = in.nextInt();
        int[][] g = new int[n][m];
        for (int[] row : g) for (int j = 0; j < m; j++) row[j] = in.nextInt();
        int[] dr = {0, 0, 0, -1, 1}, dc = {0, 1, -1, 0, 0};
        int[] side = new int[5]; // the face that looks the way of each command
        int top = 0, bottom = 0;
        StringBuilder out = new StringBuilder();
        while (k-- > 0) {
            int d = in.nextInt(), y = r + dr[d], x = c + dc[d], back = d % 2 == 1 ? d + 1 : d - 1;
            if (y < 0 || x < 0 || y >= n || x >= m) continue;
            r = y; c = x;
            int old = top;
            top = side[back]; side[back] = bottom; bottom = side[d]; side[d] = old;
            if (g[r][c] == 0) g[r][c] = bottom;
            else { bottom = g[r][c]; g[r][c] = 0; }
            out.append(top).append('\n');
        }
        System.out.print(out);
    }
}
