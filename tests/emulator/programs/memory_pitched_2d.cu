#include "check.h"

constexpr int width = 37;
constexpr int height = 9;

__global__ void addRow(float* matrix, size_t pitch)
{
    float* row = reinterpret_cast<float*>(reinterpret_cast<char*>(matrix) + blockIdx.x * pitch);
    row[threadIdx.x] += 100 * blockIdx.x;
}

int main()
{
    float host[height][width];
    for (auto& row : host) {
        for (int x = 0; x < width; ++x)
            row[x] = x;
    }

    float* matrix = nullptr;
    size_t pitch = 0;
    CHECK(cudaMallocPitch(&matrix, &pitch, sizeof host[0], height));
    EXPECT(pitch > sizeof host[0] && pitch % 32 == 0);
    CHECK(cudaMemcpy2D(matrix, pitch, host, sizeof host[0], sizeof host[0], height, cudaMemcpyHostToDevice));
    CHECK(cudaMemset2D(matrix, pitch, 0, 2 * sizeof(float), height));
    addRow<<<height, width>>>(matrix, pitch);

    DeviceArray<float> packed(width * height);
    CHECK(cudaMemcpy2D(packed, sizeof host[0], matrix, pitch, sizeof host[0], height, cudaMemcpyDeviceToDevice));
    packed.expect("matrix", [](int i) { return i / width * 100 + (i % width < 2 ? 0 : i % width); });
    CHECK(cudaFree(matrix));
}
