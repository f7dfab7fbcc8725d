/* Widens the search one ring at a time, and stops at the first ring with food. */
#include <stdio.h>

enum { SIDE = 22, NONE = SIDE * SIDE };
static int sea[NONE], is_sea[NONE];

static int nearest(int start, int size, int *distance) {
    static const int steps[] = {-SIDE, -1, 1, SIDE};
    int queue[NONE], head = 0, tail = 0, prey = NONE;
    char seen[NONE] = {0};
    seen[queue[tail++] = start] = 1;
    for (*distance = 0; head < tail && prey == NONE; ++*distance)
        for (int end = tail; head < end; head++)
            for (int way = 0; way < 4; way++) {
                int cell = queue[head] + steps[way];
                if (!is_sea[cell] || seen[cell] || sea[cell] > size) continue;
                seen[queue[tail++] = cell] = 1;
                if (sea[cell] && sea[cell] < size && cell < prey) prey = cell;
            }
    return prey;
}

int main(void) {
    int n, shark = 0, size = 2, eaten = 0, time = 0, distance;
    if (scanf("%d", &n) != 1) return 1;
    for (int index = 0; index < n * n; index++) {
        int cell = (index / n + 1) * SIDE + index % n + 1;
        is_sea[cell] = scanf("%d", &sea[cell]);
        if (sea[cell] == 9) sea[shark = cell] = 0;
    }
    while ((shark = nearest(shark, size, &distance)) != NONE) {
        sea[shark] = 0;
        time += distance;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", time);
}
