// Applies a five-point stencil from a shared tile with a halo whose corners are never written.
const int S = 48, P = S + 2;
__global__ void laplacian(const int* u, int* out)
{
    __shared__ int s[18][18];
    int x = threadIdx.x + 1, y = threadIdx.y + 1;
    int g = (blockIdx.y * 16 + y) * P + blockIdx.x * 16 + x;
    s[y][x] = u[g];
    if (x == 1) s[y][0] = u[g - 1], s[y][17] = u[g + 16];
    if (y == 1) s[0][x] = u[g - P], s[17][x] = u[g + 16 * P];
    __syncthreads();
    out[g] = s[y - 1][x] + s[y + 1][x] + s[y][x - 1] + s[y][x + 1] - 4 * s[y][x];
}
int main()
{
    int h[P * P], *u, *out;
    for (int i = 0; i < P * P; i++) h[i] = (i / P) * (i / P) + 2 * (i % P) * (i % P);
    cudaMalloc(&u, sizeof h);
    cudaMalloc(&out, sizeof h);
    cudaMemcpy(u, h, sizeof h, cudaMemcpyHostToDevice);
    laplacian<<<dim3(3, 3), dim3(16, 16)>>>(u, out);
    cudaMemcpy(h, out, sizeof h, cudaMemcpyDeviceToHost); // the border is junk, and is not looked at
    for (int y = 1; y <= S; y++)
        for (int x = 1; x <= S; x++)
            if (h[y * P + x] != 6) return 1;
    return 0;
}
