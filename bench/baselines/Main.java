// A learner's Baby Shark: one search of the whole board for each meal.
import java.util.*;

public class Main {
    static int n, size = 2;
    static int[][] sea;

    /** Each cell in reach as {distance, row, column}, in the order found. */
    static List<int[]> search(int row, int column) {
        boolean[][] seen = new boolean[n][n];
        List<int[]> found = new ArrayList<>();
        found.add(new int[] {0, row, column});
        seen[row][column] = true;
        for (int next = 0; next < found.size(); next++) {
            int[] here = found.get(next);
            for (int[] step : new int[][] {{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
                int r = here[1] + step[0], c = here[2] + step[1];
                if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c] || sea[r][c] > size) continue;
                seen[r][c] = true;
                found.add(new int[] {here[0] + 1, r, c});
            }
        }
        return found;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        sea = new int[n][n];
        int row = 0, column = 0, eaten = 0, time = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                sea[r][c] = in.nextInt();
                if (sea[r][c] == 9) {
                    sea[r][c] = 0;
                    row = r;
                    column = c;
                }
            }
        }
        while (true) {
            int[] best = null;
            for (int[] cell : search(row, column)) {
                int fish = sea[cell[1]][cell[2]];
                if (fish == 0 || fish >= size) continue;
                if (best == null || Arrays.compare(cell, best) < 0) best = cell;
            }
            if (best == null) break;
            time += best[0];
            row = best[1];
            column = best[2];
            sea[row][column] = 0;
            if (++eaten == size) {
                size++;
                eaten = 0;
            }
        }
        System.out.println(time);
    }
}
