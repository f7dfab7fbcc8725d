// The usual contest solution: one search of the whole board for each meal.
// Answers every board on standard input, then prints the seconds spent on standard error.
#include <chrono>
#include <cstdio>
#include <cstring>
#include <queue>
#include <utility>

static int n, sea[20][20], distance[20][20];

static void search(int row, int column, int size) {
    static const int down[] = {-1, 0, 0, 1}, right[] = {0, -1, 1, 0};
    std::memset(distance, -1, sizeof distance);
    std::queue<std::pair<int, int>> queue;
    queue.push({row, column});
    distance[row][column] = 0;
    for (; !queue.empty(); queue.pop()) {
        auto [r, c] = queue.front();
        for (int way = 0; way < 4; way++) {
            int y = r + down[way], x = c + right[way];
            if (y < 0 || y >= n || x < 0 || x >= n) continue;
            if (distance[y][x] >= 0 || sea[y][x] > size) continue;
            distance[y][x] = distance[r][c] + 1;
            queue.push({y, x});
        }
    }
}

static int play() {
    int row = 0, column = 0, size = 2, eaten = 0, time = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (std::scanf("%d", &sea[r][c]) == 1 && sea[r][c] == 9) row = r, column = c;
    sea[row][column] = 0;
    while (true) {
        search(row, column, size);
        int best = -1;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (sea[r][c] > 0 && sea[r][c] < size && distance[r][c] > 0 &&
                    (best < 0 || distance[r][c] < best))
                    best = distance[r][c], row = r, column = c;
        if (best < 0) return time;
        time += best;
        sea[row][column] = 0;
        if (++eaten == size) size++, eaten = 0;
    }
}

int main() {
    auto start = std::chrono::steady_clock::now();
    while (std::scanf("%d", &n) == 1) std::printf("%d\n", play());
    std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    std::fprintf(stderr, "%.9f\n", spent.count());
}
