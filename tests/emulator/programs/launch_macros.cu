#include "check.h"

#define LAUNCH(kernel, ...) kernel<<<2, 8>>>(__VA_ARGS__)
#define DEFINE_ADDER(amount)                            \
    __global__ void add##amount(int* values)            \
    {                                                   \
        values[blockIdx.x * 8 + threadIdx.x] += amount; \
    }
#define LAUNCH_ADDER(amount, values) add##amount<<<2, 8>>>(values)
#define CHEVRONS(blocks, threads) <<<blocks, threads>>>
#define KERNEL __global__ void

DEFINE_ADDER(1)
DEFINE_ADDER(20)

KERNEL negate(int* values)
{
    values[threadIdx.x] *= -1;
}

int main()
{
    DeviceArray<int> values(16);
    LAUNCH(add1, values);
    values.expectAll("launch in a macro", 1);
    LAUNCH_ADDER(20, values);
    values.expectAll("pasted name", 21);
    negate CHEVRONS(1, 16)(values);
    values.expectAll("macro of the chevrons", -21);
}
