// One generation of Conway's Game of Life, on a board of bytes that wraps round.

#include "measure.h"

__global__ void withRemainders(const unsigned char* board, unsigned char* next, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    int alive = 0;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx)
            if (dx != 0 || dy != 0)
                alive += board[(y + dy + height) % height * width + (x + dx + width) % width];
    next[y * width + x] = alive == 3 || (alive == 2 && board[y * width + x]);
}

__global__ void withTile(const unsigned char* board, unsigned char* next, int width, int height)
{
    __shared__ unsigned char tile[18][18];
    for (int i = threadIdx.y * 16 + threadIdx.x; i < 18 * 18; i += 256) {
        int x = (blockIdx.x * 16 + i % 18 - 1) & (width - 1);
        int y = (blockIdx.y * 16 + i / 18 - 1) & (height - 1);
        tile[i / 18][i % 18] = board[y * width + x];
    }
    __syncthreads();
    int x = threadIdx.x + 1, y = threadIdx.y + 1;
    int alive = tile[y - 1][x - 1] + tile[y - 1][x] + tile[y - 1][x + 1] + tile[y][x - 1] + tile[y][x + 1]
        + tile[y + 1][x - 1] + tile[y + 1][x] + tile[y + 1][x + 1];
    next[(blockIdx.y * 16 + y - 1) * width + blockIdx.x * 16 + x - 1] = alive == 3 || (alive == 2 && tile[y][x]);
}

int main()
{
    const int n = 2048;
    auto* board = upload<unsigned char>(n * n, [](size_t) { return randomBits() % 3 == 0; });
    auto* next = allocate<unsigned char>(n * n);
    measure("life-2048", "remainders", [&] { withRemainders<<<dim3(64, 256), dim3(32, 8)>>>(board, next, n, n); });
    measure("life-2048", "tile", [&] { withTile<<<dim3(128, 128), dim3(16, 16)>>>(board, next, n, n); });
    measure("life-2048", "blocks-of-4x4", [&] { withRemainders<<<dim3(512, 512), dim3(4, 4)>>>(board, next, n, n); });
    measure("life-128", "remainders", [&] { withRemainders<<<dim3(8, 8), dim3(16, 16)>>>(board, next, 128, 128); });
}
