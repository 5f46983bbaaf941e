import java.awt.Point;
import java.io.*;
import java.util.*;
public class Main {
  static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
  static int[][] big = new int[1001][1001];
  static { System.out.print("static "); }
  enum Way { UP, DOWN }
  static class Totals { static long sum; }
  class Robot {
    int row = 3;
    public String toString() { throw new Error(); }
    public int hashCode() { throw new Error(); }
  }
  static int share(int parts) {
    return 12 / parts;
  }
  static void values() {
    long far = 1L << 40; double half = 0.5; boolean yes = true; char key = 'U';
    Integer boxed = 5; String word = "hi"; Way way = Way.DOWN;
    Robot robot = new Main().new Robot();
    Totals.sum += far;
  }
  static void collections() {
    List<Integer> fixed = Arrays.asList(3, 1), list = new ArrayList<>(fixed);
    list.sort((a, b) -> {
      return a - b;
    });
    List<Integer> linked = new LinkedList<>(list);
    Stack<Integer> stack = new Stack<>(); stack.push(4);
    Queue<Integer> heap = new PriorityQueue<>(fixed);
    Deque<Point> deque = new ArrayDeque<>(); deque.addFirst(new Point(1, 2));
    Map<Integer, Character> hash = new HashMap<>(), order = new LinkedHashMap<>(), tree = new TreeMap<>();
    for (int n : fixed)
      for (Map<Integer, Character> map : Arrays.asList(hash, order, tree)) map.put(n, 'x');
    Set<Integer> hashed = new HashSet<>(fixed), ordered = new LinkedHashSet<>(fixed), sorted = new TreeSet<>(fixed);
    StringBuilder text = new StringBuilder("ab");
    text.setCharAt(0, 'z');
  }
  static void play() {
    int[] row = new int[3];
    Arrays.fill(row, 7);
    System.arraycopy(new int[] {1}, 0, row, 2, 1);
    Arrays.sort(row);
    int parts = 4;
    if (share(parts) < 0 ||
        Math.abs(parts) < 0) {
      parts = -1;
    } else {
      int inner = 9;
      parts -= inner;
    }
    try {
      share(0);
      parts = -2;
    } catch (ArithmeticException error) {
      System.out.print("caught");
    }
    System.exit(0);
    parts = -3;
  }
  public static void main(String[] args) {
    values();
    collections();
    new Thread(null, Main::play, "", 1 << 26).start();
  }
}
