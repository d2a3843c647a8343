// The only file that nvcc sees. It becomes kernel.fatbin, which main.cpp loads when it runs.
// extern "C" keeps the name as it is written, so that main.cpp can ask for "add".
extern "C" __global__ void add(const float* a, const float* b, float* sum, unsigned count)
{
    const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) // the last block may reach past the end
        sum[i] = a[i] + b[i];
}
