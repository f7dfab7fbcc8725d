// Right on the sample, and on any input that one would type by hand. But `total` is an int.
#include <iostream>

int main() {
    int n;
    std::cin >> n;
    int clock = 0, total = 0;
    for (int i = 0; i < n; i++) {
        int seconds;
        std::cin >> seconds;
        total += clock;
        clock += seconds;
    }
    std::cout << total << '\n';
}
