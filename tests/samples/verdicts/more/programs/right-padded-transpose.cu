// Transposes through a padded tile, whose junk past the matrix's edge is loaded but never stored.
constexpr int ROWS = 37, COLS = 53;
__global__ void transpose(const float* in, float* out)
{
    __shared__ float tile[16][17];
    int c = blockIdx.x * 16 + threadIdx.x, r = blockIdx.y * 16 + threadIdx.y;
    if (r < ROWS && c < COLS) tile[threadIdx.y][threadIdx.x] = in[r * COLS + c];
    __syncthreads();
    float v = tile[threadIdx.x][threadIdx.y];
    r = blockIdx.y * 16 + threadIdx.x;
    c = blockIdx.x * 16 + threadIdx.y;
    if (r < ROWS && c < COLS) out[c * ROWS + r] = v;
}
int main()
{
    float *in, *out;
    cudaMallocManaged(&in, ROWS * COLS * sizeof(float));
    cudaMallocManaged(&out, ROWS * COLS * sizeof(float));
    for (int i = 0; i < ROWS * COLS; i++) in[i] = i;
    transpose<<<dim3(4, 3), dim3(16, 16)>>>(in, out);
    cudaDeviceSynchronize();
    for (int i = 0; i < ROWS * COLS; i++)
        if (out[i % COLS * ROWS + i / COLS] != in[i]) return 1;
    return 0;
}
