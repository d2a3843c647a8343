// Runs Bellman-Ford with plain reads of distances that other threads lower by atomicMin.
#include <algorithm>
#include <vector>
struct Edge { int from, to, cost; };
const int V = 150, E = 1024, FAR = 1 << 28;
__global__ void relax(const Edge* edges, int* dist)
{
    Edge e = edges[blockIdx.x * blockDim.x + threadIdx.x];
    int here = dist[e.from];
    if (here < FAR && here + e.cost < dist[e.to]) atomicMin(&dist[e.to], here + e.cost);
}
int main()
{
    Edge* edges;
    int* dist;
    cudaMallocManaged(&edges, E * sizeof(Edge));
    cudaMallocManaged(&dist, V * sizeof(int));
    for (int e = 0; e < E; e++) edges[e] = {e % V, (e * e / 3 + 1) % V, 1 + e * 17 % 23};
    std::vector<int> want(V, FAR);
    want[0] = 0;
    std::copy(want.begin(), want.end(), dist);
    for (int round = 1; round < V; round++) relax<<<E / 256, 256>>>(edges, dist);
    cudaDeviceSynchronize();
    for (int round = 1; round < V; round++)
        for (Edge* e = edges; e < edges + E; e++) want[e->to] = std::min(want[e->to], want[e->from] + e->cost);
    return !std::equal(want.begin(), want.end(), dist);
}
