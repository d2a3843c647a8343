// Curves exam marks; bug: integer division inside ceil gives a grid of zero blocks.
#include <cmath>
#include <cstdio>
__global__ void curve(float* marks, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) marks[i] = 10.0f * sqrtf(marks[i]);
}
int main()
{
    const int students = 180;
    float marks[students], *d;
    for (int i = 0; i < students; i++) marks[i] = 40 + i % 60;
    cudaMalloc(&d, sizeof marks);
    cudaMemcpy(d, marks, sizeof marks, cudaMemcpyHostToDevice);
    int blocks = (int)ceil(students / 256); // fault
    curve<<<blocks, 256>>>(d, students); // fault
    cudaMemcpy(marks, d, sizeof marks, cudaMemcpyDeviceToHost);
    printf("first mark %.1f\n", marks[0]);
    return 0;
}
