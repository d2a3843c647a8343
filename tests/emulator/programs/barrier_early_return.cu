// A thread that has returned counts as arrived.
#include "check.h"

__global__ void reverseRange(int* values, int first, int last)
{
    __shared__ int staged[128];
    const int i = threadIdx.x;
    if (i < first || i > last)
        return;
    staged[i] = values[i];
    __syncthreads();
    values[i] = staged[first + last - i];
}

int main()
{
    DeviceArray<int> head(128, [](int i) { return i; }), tail(128, [](int i) { return i; });
    reverseRange<<<1, 128>>>(head, 0, 69);
    head.expect("last threads return", [](int i) { return i <= 69 ? 69 - i : i; });
    reverseRange<<<1, 128>>>(tail, 37, 127);
    tail.expect("first threads return", [](int i) { return i >= 37 ? 164 - i : i; });
}
