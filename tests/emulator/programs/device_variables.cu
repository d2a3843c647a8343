#include "check.h"

__device__ int counter = 10;
__device__ int table[16];
__device__ int* output;

namespace settings {
__device__ const int steps[2] = {1, 2};
}

__device__ int nextTicket()
{
    static int tickets = 0;
    return ++tickets;
}

__global__ void update()
{
    atomicAdd(&counter, settings::steps[threadIdx.x % 2]);
    table[threadIdx.x] += threadIdx.x;
    output[threadIdx.x] = table[threadIdx.x];
}

__global__ void takeTicket(int* ticket)
{
    *ticket = nextTicket();
}

int main()
{
    DeviceArray<int> values(16), ticket(1);
    int* data = values;
    CHECK(cudaMemcpyToSymbol(output, &data, sizeof data));
    update<<<1, 16>>>();
    update<<<1, 16>>>();
    values.expect("kept between launches", [](int i) { return 2 * i; });

    int count = 0;
    CHECK(cudaMemcpyFromSymbol(&count, counter, sizeof count));
    EXPECT(count == 58);

    void* address = nullptr;
    size_t bytes = 0;
    CHECK(cudaGetSymbolAddress(&address, table));
    CHECK(cudaGetSymbolSize(&bytes, table));
    CHECK(cudaMemset(address, 0, bytes));
    update<<<1, 16>>>();
    values.expect("cleared by address", [](int i) { return i; });

    takeTicket<<<1, 1>>>(ticket);
    takeTicket<<<1, 1>>>(ticket);
    ticket.expectAll("static local", 2);
}
