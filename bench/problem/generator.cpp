#include "testlib.h"

int main(int argc, char* argv[]) {
    registerGen(argc, argv, 1);
    std::vector<int> numbers(rnd.next(1, 50));
    for (int& number : numbers) number = rnd.next(1, 1000);
    println(numbers.size());
    println(numbers);
}
