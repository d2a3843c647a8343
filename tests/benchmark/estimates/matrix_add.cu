// The sum of two matrices, with a thread for each element, row or column.

#include "measure.h"

__global__ void byElement(const float* a, const float* b, float* c, int rows, int columns)
{
    int column = blockIdx.x * blockDim.x + threadIdx.x;
    int row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < rows && column < columns)
        c[row * columns + column] = a[row * columns + column] + b[row * columns + column];
}

__global__ void byElementDownColumns(const float* a, const float* b, float* c, int rows, int columns)
{
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    int column = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < rows && column < columns)
        c[row * columns + column] = a[row * columns + column] + b[row * columns + column];
}

__global__ void byRow(const float* a, const float* b, float* c, int rows, int columns)
{
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= rows)
        return;
    for (int j = 0; j < columns; ++j)
        c[row * columns + j] = a[row * columns + j] + b[row * columns + j];
}

__global__ void byColumn(const float* a, const float* b, float* c, int rows, int columns)
{
    int column = blockIdx.x * blockDim.x + threadIdx.x;
    if (column >= columns)
        return;
    for (int i = 0; i < rows; ++i)
        c[i * columns + column] = a[i * columns + column] + b[i * columns + column];
}

int main()
{
    const int n = 3000;
    float* a = uploadRandom(n * n);
    float* b = uploadRandom(n * n);
    float* c = allocate<float>(n * n);
    measure("matrix-add-3000", "element", [&] { byElement<<<dim3(188, 188), dim3(16, 16)>>>(a, b, c, n, n); });
    measure("matrix-add-3000", "down-columns",
        [&] { byElementDownColumns<<<dim3(94, 94), dim3(32, 32)>>>(a, b, c, n, n); });
    measure("matrix-add-3000", "row", [&] { byRow<<<12, 256>>>(a, b, c, n, n); });
    measure("matrix-add-3000", "column", [&] { byColumn<<<12, 256>>>(a, b, c, n, n); });
    measure("matrix-add-100", "element", [&] { byElement<<<dim3(7, 7), dim3(16, 16)>>>(a, b, c, 100, 100); });
}
