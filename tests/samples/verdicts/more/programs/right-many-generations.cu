// Steps a rule 90 automaton 4000 times between two swapped buffers.
#include <utility>
#include <vector>
const int RING = 250;
__global__ void step(const char* now, char* next)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < RING) next[i] = now[(i + RING - 1) % RING] ^ now[(i + 1) % RING];
}
int main()
{
    std::vector<char> cells(RING), other(RING);
    cells[17] = 1;
    char *now, *next;
    cudaMalloc(&now, RING);
    cudaMalloc(&next, RING);
    cudaMemcpy(now, cells.data(), RING, cudaMemcpyHostToDevice);
    for (int g = 0; g < 4000; g++) {
        step<<<2, 128>>>(now, next);
        std::swap(now, next);
        for (int i = 0; i < RING; i++) other[i] = cells[(i + RING - 1) % RING] ^ cells[(i + 1) % RING];
        cells.swap(other);
    }
    cudaMemcpy(other.data(), now, RING, cudaMemcpyDeviceToHost);
    return other != cells;
}
