// Sorts in place with a bitonic network, one launch for each step.
#include <algorithm>
#include <vector>
__global__ void exchange(int* a, int span, int gap)
{
    int me = blockIdx.x * blockDim.x + threadIdx.x, other = me ^ gap;
    if (other < me) return;
    int x = a[me], y = a[other];
    if ((x > y) == ((me & span) == 0)) a[me] = y, a[other] = x;
}
int main()
{
    const int n = 4096;
    std::vector<int> want(n), got(n);
    for (int i = 0; i < n; i++) want[i] = i * 7717 % 1009;
    int* a;
    cudaMalloc(&a, n * sizeof(int));
    cudaMemcpy(a, want.data(), n * sizeof(int), cudaMemcpyHostToDevice);
    for (int span = 2; span <= n; span *= 2)
        for (int gap = span / 2; gap; gap /= 2) exchange<<<n / 256, 256>>>(a, span, gap);
    cudaMemcpy(got.data(), a, n * sizeof(int), cudaMemcpyDeviceToHost);
    std::sort(want.begin(), want.end());
    return got != want;
}
