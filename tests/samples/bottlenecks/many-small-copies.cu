#include "twin.cuh"

void work(bool isMended)
{
    constexpr int rows = 1024;
    constexpr int columns = 256;
    float* host = pinned(rows * columns);
    float* values = onDevice(rows * columns);
    const int piece = isMended ? rows * columns : columns;
    for (int first = 0; first < rows * columns; first += piece)
        cudaMemcpy(values + first, host + first, piece * sizeof(float), cudaMemcpyHostToDevice);
    launchSmooth(values, rows * columns, 100'000);
}
