// The usual contest solution: getline, sscanf and a dense board.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

static int n;
static std::vector<char> board;

static bool inside(int x, int y) { return x >= 0 && x < n && y >= 0 && y < n; }
static char at(int x, int y) { return inside(x, y) ? board[y * n + x] : 0; }

static bool play(const char *line) {
    int x, y, to_x, to_y;
    char colour[8];
    if (line[0] == 'S' && std::sscanf(line, "SIZE %d", &n) == 1) {
        board.assign(n * n, 0);
        return true;
    }
    if (line[0] == 'B' && std::sscanf(line, "BALL %d,%d,%7s", &x, &y, colour) == 3) {
        if (inside(x, y)) board[y * n + x] = colour[0];
        return inside(x, y);
    }
    if (std::sscanf(line, "MOVE %d,%d,%d,%d", &x, &y, &to_x, &to_y) != 4) return false;
    if (!at(x, y) || !inside(to_x, to_y) || at(to_x, to_y)) return false;
    std::swap(board[y * n + x], board[to_y * n + to_x]);
    return std::abs(to_x - x) <= 1 && std::abs(to_y - y) <= 1;
}

int main() {
    std::ios::sync_with_stdio(false);
    for (std::string line; std::getline(std::cin, line);)
        if (!play(line.c_str())) return std::puts("0"), 0;
    static const int dx[] = {1, 0, 1, 1}, dy[] = {0, 1, 1, -1};
    int lines = 0;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++)
            for (int way = 0; way < 4 && at(x, y); way++) {
                if (at(x - dx[way], y - dy[way]) == at(x, y)) continue;
                int length = 1;
                while (at(x + length * dx[way], y + length * dy[way]) == at(x, y)) length++;
                lines += length >= 5;
            }
    std::printf("%d\n", lines);
}
