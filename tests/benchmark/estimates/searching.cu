// Searching a sorted array, counting letters, and looking up rows of a table.

#include "measure.h"

__global__ void binarySearch(const int* sorted, int n, const int* keys, int* places)
{
    int q = blockIdx.x * blockDim.x + threadIdx.x;
    int key = keys[q], low = 0, high = n;
    while (low < high) {
        int middle = (low + high) / 2;
        if (sorted[middle] < key)
            low = middle + 1;
        else
            high = middle;
    }
    places[q] = low;
}

__global__ void lettersInSections(const char* text, int n, unsigned* counts)
{
    int id = blockIdx.x * blockDim.x + threadIdx.x;
    int section = (n - 1) / (blockDim.x * gridDim.x) + 1;
    for (int i = id * section; i < min((id + 1) * section, n); ++i) {
        int letter = text[i] - 'a';
        if (letter >= 0 && letter < 26)
            atomicAdd(&counts[letter / 4], 1);
    }
}

__global__ void lettersInBlocks(const char* text, int n, unsigned* counts)
{
    __shared__ unsigned local[7];
    if (threadIdx.x < 7)
        local[threadIdx.x] = 0;
    __syncthreads();
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int letter = i < n ? text[i] - 'a' : -1;
    if (letter >= 0 && letter < 26)
        atomicAdd(&local[letter / 4], 1);
    __syncthreads();
    if (threadIdx.x < 7)
        atomicAdd(&counts[threadIdx.x], local[threadIdx.x]);
}

__global__ void embed(const int* tokens, const float* table, float* out, int width)
{
    for (int j = threadIdx.x; j < width; j += blockDim.x)
        out[blockIdx.x * width + j] = table[tokens[blockIdx.x] * width + j];
}

int main()
{
    const int n = 1 << 22, queries = 1 << 20;
    int* sorted = upload<int>(n, [](size_t i) { return 4 * i + randomBits() % 4; });
    int* keys = upload<int>(queries, [](size_t) { return randomBits() % (4 * n); });
    int* risingKeys = upload<int>(queries, [](size_t i) { return 16 * i + randomBits() % 16; });
    int* places = allocate<int>(queries);
    measure("search", "random-keys", [&] { binarySearch<<<queries / 256, 256>>>(sorted, n, keys, places); });
    measure("search", "rising-keys", [&] { binarySearch<<<queries / 256, 256>>>(sorted, n, risingKeys, places); });
    char* text = upload<char>(n, [](size_t) { return randomBits() % 6 ? 'a' + randomBits() % 26 : ' '; });
    unsigned* counts = allocate<unsigned>(7);
    measure("letters", "sections", [&] { lettersInSections<<<256, 256>>>(text, n, counts); });
    measure("letters", "shared", [&] { lettersInBlocks<<<n / 1024, 1024>>>(text, n, counts); });
    int* tokens = uploadRandom<int>(32768, 0, 29999);
    float* table = uploadRandom(30000 * 512);
    float* out = allocate<float>(32768 * 512);
    measure("embedding", "block-for-token", [&] { embed<<<32768, 128>>>(tokens, table, out, 512); });
}
