import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), r = in.nextInt(), c = in.nextInt(), d = in.nextInt();
        int[][] g = new int[n][m];
        for (int[] row : g) for (int j = 0; j < m; j++) row[j] = in.nextInt();
        int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
        int cleaned = 0;
        while (g[r][c] != 1) {
            if (g[r][c] == 0) { g[r][c] = 2; cleaned++; }
            int sign = -1;
            for (int i = 0; i < 4 && sign < 0; i++) {
                d = (d + 3) % 4;
                if (g[r + dr[d]][c + dc[d]] == 0) sign = 1;
            }
            r += sign * dr[d]; c += sign * dc[d];
        }
        System.out.println(cleaned);
    }
}
