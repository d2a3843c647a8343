#include "vector_add.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

// Asks "is it close?" rather than "is it far?", so that a NaN fails.
static bool matches(float actual, float expected)
{
    return std::abs(actual - expected) <= 1e-5F * (1 + std::abs(expected));
}

int main(int argc, char** argv)
{
    // Not a multiple of the block size, so that a mistake at the end shows.
    char* rest = nullptr;
    const long long asked = argc > 1 ? std::strtoll(argv[1], &rest, 10) : 100'003;
    if (asked < 1 || asked > 1'000'000'000 || (rest != nullptr && *rest != '\0')) {
        std::fprintf(stderr, "The argument is the number of elements, from 1 to 1000000000.\n");
        return 2;
    }
    const auto count = static_cast<std::size_t>(asked);

    std::vector<float> a(count), b(count), expected(count), sum(count, NAN);
    std::mt19937 generator;
    std::uniform_real_distribution<float> random(-1, 1);
    for (std::size_t i = 0; i < count; ++i) {
        a[i] = random(generator);
        b[i] = random(generator);
    }

    addOnCpu(a.data(), b.data(), expected.data(), count);
    addOnGpu(a.data(), b.data(), sum.data(), count);

    for (std::size_t i = 0; i < count; ++i) {
        if (!matches(sum[i], expected[i])) {
            std::printf("Wrong: element %zu is %g from the kernel, and %g from the CPU.\n", i, sum[i], expected[i]);
            return 1;
        }
    }
    std::printf("Correct: all %zu elements match the CPU.\n", count);
}
