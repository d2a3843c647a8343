#include "check.h"

struct Row {
    int* values;
    int factor;
};

__global__ void scale(const Row* row)
{
    row->values[threadIdx.x] *= row->factor;
}

int main()
{
    const size_t bytes = 64 * sizeof(int);
    Row* row = nullptr;
    CHECK(cudaMallocManaged(&row, sizeof *row));
    CHECK(cudaMallocManaged(&row->values, bytes));
    for (int i = 0; i < 64; ++i)
        row->values[i] = i;

    const cudaMemLocation device{cudaMemLocationTypeDevice, 0};
    CHECK(cudaMemAdvise(row->values, bytes, cudaMemAdviseSetPreferredLocation, device));
    CHECK(cudaMemPrefetchAsync(row->values, bytes, device, 0));
    finishKernels();
    for (int factor = 2; factor <= 3; ++factor) {
        row->factor = factor;
        scale<<<1, 64>>>(row);
        finishKernels();
        printf("last %d\n", row->values[63]);
    }
    for (int i = 0; i < 64; ++i)
        EXPECT(row->values[i] == 6 * i);
    CHECK(cudaFree(row->values));
    CHECK(cudaFree(row));
}
