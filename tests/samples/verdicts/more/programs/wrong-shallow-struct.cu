// Scales a matrix held in a struct; bug: the device's copy of the struct still points at host memory.
#include <cstdio>
#include <cstdlib>
struct Matrix {
    int rows, cols;
    float* cells;
};
__global__ void scale(Matrix* m, float k)
{
    m->cells[blockIdx.x * m->cols + threadIdx.x] *= k; // fault
}
int main()
{
    Matrix m = {8, 32, (float*)malloc(256 * sizeof(float))}, *dm;
    for (int i = 0; i < 256; i++) m.cells[i] = i;
    cudaMalloc(&dm, sizeof(Matrix));
    cudaMemcpy(dm, &m, sizeof(Matrix), cudaMemcpyHostToDevice); // fault
    scale<<<m.rows, m.cols>>>(dm, 2.0f); // fault
    cudaDeviceSynchronize();
    printf("%f\n", m.cells[9]);
    return 0;
}
