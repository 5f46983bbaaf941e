import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), r = 0, c = 0;
        int[][] robots = new int[n][m];
        for (int i = 0; i < n; i++) {
            String row = in.next();
            for (int j = 0; j < m; j++) {
                if (row.charAt(j) == 'I') { r = i; c = j; }
                if (row.charAt(j) == 'R') robots[i][j] = 1;
            }
        }
        String moves = in.hasNext() ? in.next() : "";
        for (int t = 0; t < moves.length(); t++) {
            int key = moves.charAt(t) - '1';
            r += 1 - key / 3; c += key % 3 - 1;
            int[][] next = new int[n][m];
            for (int i = 0; i < n; i++) for (int j = 0; j < m; j++)
                if (robots[i][j] == 1) next[i + Integer.signum(r - i)][j + Integer.signum(c - j)]++;
            // A robot that the player stepped on stays put, so one test covers both losses.
            if (next[r][c] > 0) { System.out.println("kraj " + (t + 1)); return; }
            robots = next; // cells with two or more count as empty
        }
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) out.append(i == r && j == c ? 'I' : robots[i][j] == 1 ? 'R' : '.');
            out.append('\n');
        }
        System.out.print(out);
    }
}
