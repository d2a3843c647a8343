#include "check.h"

template <typename Number>
__global__ void fill(Number* values, Number value)
{
    values[threadIdx.x] = value;
}

template <>
__global__ void fill<char>(char* values, char value)
{
    values[threadIdx.x] = value + 1;
}

template <typename Number>
struct Boxed {
    Number value;
};

template <int factor, typename Box>
__global__ void unbox(int* values, Box box)
{
    values[threadIdx.x] = factor * box.value.value;
}

template <typename... Terms>
__global__ void sum(int* values, Terms... terms)
{
    values[threadIdx.x] = (terms + ...);
}

template __global__ void fill<double>(double*, double);

template <typename Number>
void fillWithSeven(Number* values)
{
    fill<Number><<<1, 8>>>(values, 7);
}

int main()
{
    DeviceArray<int> integers(8);
    DeviceArray<double> reals(8);
    DeviceArray<char> letters(8);
    fill<<<1, 8>>>(reals.data(), 0.5);
    reals.expectAll("deduced", 0.5);
    fillWithSeven(letters.data());
    letters.expectAll("specialised", 8);
    unbox<3, Boxed<Boxed<int>>><<<1, 8>>>(integers, {{5}});
    integers.expectAll("nested arguments", 15);
    sum<<<1, 8>>>(integers, 1, 2, 3);
    integers.expectAll("variadic", 6);
}
