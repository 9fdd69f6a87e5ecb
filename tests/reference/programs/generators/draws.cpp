#include <gnu/libc-version.h>

#include <iostream>
#include <random>

const long BOUNDS[] = {1, 2, 3, 10, 16, 1000, (1L << 30) + 1, 1L << 30, (1L << 31) - 1};

template <class Draw> void show(std::string name, long seed, Draw below) {
    std::cout << name << " " << seed << " ints";
    for (int i = 0; i < 720; i++) {
        long value = below(BOUNDS[i % 9]);
        if (i >= 711) std::cout << " " << value;
    }
    std::cout << "\n";
}

template <class Engine> void both(std::string name, long seed) {
    Engine first(seed), second(seed);
    show(name + "-remainder", seed, [&](long n) { return first() % n; });
    show(name + "-scaled", seed, [&](long n) { return second() / (Engine::max() + 1.0) * n; });
}

int main() {
    std::cout << "# g++ " __VERSION__ ", glibc " << gnu_get_libc_version() << "\n";
    for (long seed : {0L, 42L, -7L, (1L << 31) - 1, -(1L << 31), (1L << 40) + 1}) {
        srand(seed);
        show("glibc-remainder", seed, [](long n) { return rand() % n; });
        srand(seed);
        show("glibc-scaled", seed, [](long n) { return rand() / (RAND_MAX + 1.0) * n; });
        std::mt19937 twister(seed);
        show("mt19937-scaled", seed, [&](long n) { return twister() / 0x1p32 * n; });
        using std::linear_congruential_engine;
        both<linear_congruential_engine<uint64_t, 1103515245, 12345, 1L << 31>>("lcg-1103515245", seed);
        both<linear_congruential_engine<uint64_t, 1664525, 1013904223, 1L << 32>>("lcg-1664525", seed);
        both<std::minstd_rand0>("lcg-16807", seed);
        both<std::minstd_rand>("lcg-48271", seed);
    }
}
