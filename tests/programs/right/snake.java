import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] g = new int[n + 1][n + 1]; // 1 apple, 2 snake
        for (int k = in.nextInt(); k > 0; k--) g[in.nextInt()][in.nextInt()] = 1;
        Map<Integer, String> turns = new HashMap<>();
        for (int l = in.nextInt(); l > 0; l--) turns.put(in.nextInt(), in.next());
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        Deque<int[]> body = new ArrayDeque<>();
        body.add(new int[] {1, 1});
        g[1][1] = 2;
        int r = 1, c = 1, d = 0, t = 0;
        while (true) {
            t++; r += dr[d]; c += dc[d];
            if (r < 1 || c < 1 || r > n || c > n || g[r][c] == 2) break;
            if (g[r][c] == 0) { int[] tail = body.poll(); g[tail[0]][tail[1]] = 0; }
            g[r][c] = 2;
            body.add(new int[] {r, c});
            if (turns.containsKey(t)) d = (d + (turns.get(t).equals("D") ? 1 : 3)) % 4;
        }
        System.out.println(t);
    }
}
