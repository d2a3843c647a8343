#include "check.h"

using Kernel = void (*)(int*, int);

__global__ void add(int* values, int operand)
{
    values[threadIdx.x] += operand;
}

__global__ void multiply(int* values, int operand)
{
    values[threadIdx.x] *= operand;
}

struct Step {
    Kernel kernel;
};

Kernel choose(bool adding)
{
    return adding ? add : multiply;
}

int main()
{
    DeviceArray<int> values(8);
    Kernel kernels[] = {add, &multiply};
    Step step{add};
    kernels[0]<<<1, 8>>>(values, 3);
    (*kernels[1])<<<1, 8>>>(values, 5);
    step.kernel<<<1, 8>>>(values, 1);
    (&step)->kernel<<<1, 8>>>(values, 1);
    choose(false)<<<1, 8>>>(values, 2);
    values.expectAll("kernel pointers", 34);

    int* data = values;
    int operand = 6;
    void* arguments[] = {&data, &operand};
    CHECK(cudaLaunchKernel(add, 1, 8, arguments));
    values.expectAll("cudaLaunchKernel", 40);
}
