// Takes an image's vertical gradient; bug: the bottom row reads the row below the image.
#include <cstdio>
__global__ void gradientY(const unsigned char* img, int* g, int w, int h)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= w || y >= h) return;
    int up = max(y - 1, 0);
    int down = min(y + 1, h); // fault
    g[y * w + x] = img[down * w + x] - img[up * w + x]; // fault
}
int main()
{
    const int w = 70, h = 45;
    unsigned char* img;
    int *g, corner;
    cudaMalloc(&img, w * h);
    cudaMalloc(&g, w * h * sizeof(int));
    cudaMemset(img, 90, w * h);
    gradientY<<<dim3(5, 3), dim3(16, 16)>>>(img, g, w, h);
    cudaMemcpy(&corner, g, sizeof(int), cudaMemcpyDeviceToHost);
    printf("corner gradient %d\n", corner);
    return 0;
}
