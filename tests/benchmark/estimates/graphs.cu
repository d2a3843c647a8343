// Steps of PageRank and of breadth-first search on a random graph, and one of Floyd-Warshall.

#include "measure.h"

__global__ void pushAlongEdges(const int* from, const int* to, const float* rank, float* next, int edges)
{
    int e = blockIdx.x * blockDim.x + threadIdx.x;
    if (e < edges)
        atomicAdd(&next[to[e]], 0.85f * rank[from[e]]);
}

__global__ void pullPadded(const int* neighbours, const float* rank, float* next, int nodes, int degree)
{
    int v = blockIdx.x * blockDim.x + threadIdx.x;
    if (v >= nodes)
        return;
    float total = 0;
    for (int k = 0; k < degree; ++k)
        total += rank[neighbours[k * nodes + v]];
    next[v] = 0.85f * total;
}

__global__ void expandFrontier(const int* neighbours, const int* level, int* reached, int nodes, int degree)
{
    int v = blockIdx.x * blockDim.x + threadIdx.x;
    if (v < nodes && level[v] == 3)
        for (int e = v * degree; e < (v + 1) * degree; ++e)
            if (level[neighbours[e]] > 3)
                reached[neighbours[e]] = 1;
}

__global__ void relaxThrough(int* distance, int n, int k)
{
    int j = blockIdx.x * blockDim.x + threadIdx.x;
    int i = blockIdx.y;
    int through = distance[i * n + k] + distance[k * n + j];
    if (through < distance[i * n + j])
        distance[i * n + j] = through;
}

int main()
{
    const int nodes = 400000, degree = 12, edges = nodes * degree;
    int* from = upload<int>(edges, [](size_t e) { return e / degree; });
    int* to = upload<int>(edges, [](size_t) { return randomBits() % nodes; });
    float* rank = uploadRandom(nodes);
    float* next = allocate<float>(nodes);
    measure("pagerank", "push", [&] { pushAlongEdges<<<edges / 256, 256>>>(from, to, rank, next, edges); });
    measure("pagerank", "pull", [&] { pullPadded<<<nodes / 128, 128>>>(to, rank, next, nodes, degree); });
    int* level = uploadRandom<int>(nodes, 0, 8);
    measure("bfs", "level", [&] { expandFrontier<<<nodes / 128, 128>>>(to, level, (int*)next, nodes, degree); });
    int* distance = uploadRandom<int>(2048 * 2048, 1, 1000);
    int k = 0;
    measure("floyd", "step", [&] { relaxThrough<<<dim3(8, 2048), 256>>>(distance, 2048, k++); });
}
