// The midpoint rule for the integral of 4 / (1 + x * x), which is pi.

#include "measure.h"

template <typename Real>
__global__ void midpoints(Real* sums, int intervals)
{
    int id = blockIdx.x * blockDim.x + threadIdx.x;
    Real width = (Real)1 / intervals, sum = 0;
    for (int i = id; i < intervals; i += gridDim.x * blockDim.x) {
        Real x = (i + (Real)0.5) * width;
        sum += 4 / (1 + x * x);
    }
    sums[id] = sum * width;
}

int main()
{
    const int intervals = 50000000;
    double* sums = allocate<double>(1000 * 256);
    measure("integral", "float", [&] { midpoints<<<1000, 256>>>((float*)sums, intervals); });
    measure("integral", "double", [&] { midpoints<<<1000, 256>>>(sums, intervals); });
    measure("integral", "double-30-blocks", [&] { midpoints<<<30, 64>>>(sums, intervals); });
}
