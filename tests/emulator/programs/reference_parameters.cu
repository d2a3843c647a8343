// A reference to managed memory is valid on both sides.
#include "check.h"

struct Tally {
    int step;
    int total;
};

__device__ void addTo(int& total, const int& amount)
{
    atomicAdd(&total, amount);
}

__global__ void count(Tally& tally)
{
    addTo(tally.total, tally.step);
}

int main()
{
    Tally* tally = nullptr;
    CHECK(cudaMallocManaged(&tally, sizeof *tally));
    *tally = {3, 0};
    count<<<4, 50>>>(*tally);
    finishKernels();
    EXPECT(tally->total == 600);
    printf("total %d\n", tally->total);
    CHECK(cudaFree(tally));
}
