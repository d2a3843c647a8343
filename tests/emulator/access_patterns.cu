// Each comment gives what a GPU spends on one warp's request on that line, and the least that would do.

__global__ void readGlobal(const float* in, const float4* wide, float* out)
{
    const int lane = threadIdx.x % 32;
    float sum = 0;
    for (int row = 0; row < 3; ++row)
        sum += in[row * 32 + lane]; // global load: 4.0 sectors per request, where 4.0 would do (12 requests)
    sum += in[lane * 32]; // global load: 32.0 sectors per request, where 4.0
    sum += in[lane + 1]; // global load: 5.0 sectors per request, where 4.0
    sum += in[7]; // global load: 1.0 sectors per request, where 1.0
    const float4 four = wide[lane]; // global load: 16.0 sectors per request, where 16.0
    if (lane < 8)
        sum += in[lane]; // global load: 1.0 sectors per request, where 1.0
    out[2 * (blockIdx.x * 64 + threadIdx.x)] = sum + four.x + four.y + four.z + four.w; // global store: 8.0 sectors
}

__global__ void transposeTiles(float* out)
{
    __shared__ float square[32][32];
    __shared__ float padded[32][33];
    const int x = threadIdx.x;
    const int y = threadIdx.y;
    square[y][x] = x; // shared store: 1.0 bank passes per request, where 1.0 would do (32 requests)
    padded[y][x] = x;
    __syncthreads();
    float sum = square[x][y]; // shared load: 32.0 bank passes per request, where 1.0
    sum += padded[x][y]; // shared load: 1.0 bank passes
    sum += square[y][0]; // shared load: 1.0 bank passes
    sum += square[x / 16][x % 16 * 2]; // shared load: 2.0 bank passes
    atomicAdd(out, sum); // global atomic: 1.0 sectors
}

int main()
{
    float* in = nullptr;
    float* out = nullptr;
    cudaMalloc(&in, 4096);
    cudaMalloc(&out, 4096);
    cudaMemset(in, 0, 4096);
    readGlobal<<<2, 64>>>(in, reinterpret_cast<float4*>(in), out);
    transposeTiles<<<1, dim3(32, 32)>>>(out);
    return cudaDeviceSynchronize();
}
