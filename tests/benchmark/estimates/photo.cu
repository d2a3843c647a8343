// Work on a picture: finding edges, a median filter, a quarter turn, and a look-up table.

#include "measure.h"

__global__ void sobel(const unsigned char* in, unsigned char* out, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < 1 || y < 1 || x >= width - 1 || y >= height - 1)
        return;
    const int weights[3][3] = {{-1, 0, 1}, {-2, 0, 2}, {-1, 0, 1}};
    int across = 0, down = 0;
    for (int j = 0; j < 3; ++j)
        for (int i = 0; i < 3; ++i) {
            int pixel = in[(y + j - 1) * width + x + i - 1];
            across += weights[j][i] * pixel;
            down += weights[i][j] * pixel;
        }
    out[y * width + x] = min(255, (int)sqrtf(across * across + down * down));
}

__global__ void median(const unsigned char* in, unsigned char* out, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < 1 || y < 1 || x >= width - 1 || y >= height - 1)
        return;
    int window[9];
    for (int i = 0; i < 9; ++i) {
        int pixel = in[(y + i / 3 - 1) * width + x + i % 3 - 1], place = i;
        for (; place > 0 && window[place - 1] > pixel; --place)
            window[place] = window[place - 1];
        window[place] = pixel;
    }
    out[y * width + x] = window[4];
}

__global__ void turn(const uchar4* in, uchar4* out, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < width && y < height)
        out[x * height + height - 1 - y] = in[y * width + x];
}

__global__ void turnByTiles(const uchar4* in, uchar4* out, int width, int height)
{
    __shared__ uchar4 tile[32][32];
    tile[threadIdx.y][threadIdx.x] = in[(blockIdx.y * 32 + threadIdx.y) * width + blockIdx.x * 32 + threadIdx.x];
    __syncthreads();
    out[(blockIdx.x * 32 + threadIdx.y) * height + height - 32 * (blockIdx.y + 1) + threadIdx.x]
        = tile[31 - threadIdx.x][threadIdx.y];
}

__constant__ unsigned char fixedTable[256];

__global__ void mapByConstant(const unsigned char* in, unsigned char* out, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = fixedTable[in[i]];
}

__global__ void mapFourAtOnce(const uchar4* in, const unsigned char* __restrict__ table, uchar4* out, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        uchar4 p = in[i];
        out[i] = make_uchar4(table[p.x], table[p.y], table[p.z], table[p.w]);
    }
}

int main()
{
    const int w = 2560, h = 1440, n = w * h;
    auto* in = uploadRandom<unsigned char>(4 * n, 0, 255);
    auto* out = allocate<unsigned char>(4 * n);
    auto* table = upload<unsigned char>(256, [](size_t i) { return 255 * sqrt(i / 255.0); });
    check(cudaMemcpyToSymbol(fixedTable, table, 256, 0, cudaMemcpyDeviceToDevice));
    const dim3 grid(w / 32, h / 32), block(32, 32);
    measure("edges", "sobel", [&] { sobel<<<grid, block>>>(in, out, w, h); });
    measure("median", "insertion", [&] { median<<<dim3(80, 45), dim3(16, 16)>>>(in, out, 1280, 720); });
    measure("turn", "direct", [&] { turn<<<grid, block>>>((uchar4*)in, (uchar4*)out, w, h); });
    measure("turn", "tiles", [&] { turnByTiles<<<grid, block>>>((uchar4*)in, (uchar4*)out, w, h); });
    measure("gamma", "constant", [&] { mapByConstant<<<n / 256, 256>>>(in, out, n); });
    measure(
        "gamma", "four-at-once", [&] { mapFourAtOnce<<<n / 1024, 256>>>((uchar4*)in, table, (uchar4*)out, n / 4); });
}
