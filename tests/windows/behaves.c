/* Doubles a number, or misbehaves in the way that its argument names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int depth(int left) {
    volatile char frame[1000] = {1};
    return left ? frame[0] + depth(left - 1) : 0;
}

int main(int count, char **arguments) {
    const char *way = count > 1 ? arguments[1] : "";
    long long n;
    volatile int zero = 0;

    scanf("%lld", &n);
    if (!strcmp(way, "wrong")) n++;
    if (!strcmp(way, "deep")) depth(100000);
    if (!strcmp(way, "null")) *(volatile int *)0 = 1;
    if (!strcmp(way, "divide")) n /= zero;
    while (!strcmp(way, "spin")) {}
    while (!strcmp(way, "flood")) printf("%9999d", 0);
    while (!strcmp(way, "hog")) memset(malloc(1 << 20), 1, 1 << 20);
    printf("%lld\n", 2 * n);
    return 0;
}
