#include "check.h"

__global__ void increment(int* values)
{
    ++values[threadIdx.x];
}

template <int value>
constexpr int constant = value;

struct Log {
    template <typename Value>
    void operator<<(Value)
    {
    }
};

template void Log::operator<< <int>(int);

int main()
{
    DeviceArray<int> values(4);
    // clang-format off
    increment << <1, 4 >> > (values);
    increment
        <<< dim3(1, 1), // a comment holding >>>
            dim3(4),
            0, 0 >>>
        (values);
    increment<<<(8 >> 3), (1 << 2)>>>(values);
    increment<<<constant<1>, (constant<4>)>>>(values);
    increment<<<2 > 1 ? 1 : 2, 4>>>(values), increment<<<1, 4>>>(values);
    // clang-format on
    values.expectAll("expressions", 6);

    for (int i = 0; i < 4; ++i)
        if (i % 2)
            increment<<<1, 4>>>(values);
        else
            (increment)<<<1, 4>>>(values);
    [&] { return increment<<<1, 4>>>(values); }();
    values.expectAll("statements", 11);
    puts("a string: k<<<1, 2>>>()");
    puts(R"(a raw string: " __global__ k<<<1, 2>>>)");
}
