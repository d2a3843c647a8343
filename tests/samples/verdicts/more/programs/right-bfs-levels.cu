// Runs level-synchronous BFS on a general graph, where several parents may give a vertex the same level.
#include <vector>
const int V = 700, DEG = 4;
__global__ void expand(const int* adj, int* level, int depth, int* more)
{
    int u = blockIdx.x * blockDim.x + threadIdx.x;
    if (u >= V || level[u] != depth) return;
    for (int e = 0; e < DEG; e++) {
        int v = adj[u * DEG + e];
        if (level[v] == -1) {
            level[v] = depth + 1;
            *more = 1;
        }
    }
}
int main()
{
    int *adj, *level, *more;
    cudaMallocManaged(&adj, V * DEG * sizeof(int));
    cudaMallocManaged(&level, V * sizeof(int));
    cudaMallocManaged(&more, sizeof(int));
    unsigned seed = 5;
    for (int e = 0; e < V * DEG; e++) adj[e] = ((seed = seed * 1664525 + 1013904223) >> 8) % V;
    std::vector<int> want(V, -1), queue{0};
    for (int v = 0; v < V; v++) level[v] = -1;
    level[0] = want[0] = 0;
    for (size_t q = 0; q < queue.size(); q++)
        for (int e = 0; e < DEG; e++) {
            int u = queue[q], v = adj[u * DEG + e];
            if (want[v] < 0) want[v] = want[u] + 1, queue.push_back(v);
        }
    int depth = 0;
    do {
        *more = 0;
        expand<<<(V + 127) / 128, 128>>>(adj, level, depth++, more);
        cudaDeviceSynchronize();
    } while (*more);
    return want == std::vector<int>(level, level + V) ? 0 : 1;
}
