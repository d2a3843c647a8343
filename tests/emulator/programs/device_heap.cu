#include "check.h"

struct Node {
    int value;
    Node* next;
};

__device__ int* kept[32];

__global__ void sumList(int* sums)
{
    Node* head = nullptr;
    for (int i = 1; i <= threadIdx.x; ++i)
        head = new Node{i, head};
    while (head) {
        Node* next = head->next;
        sums[threadIdx.x] += head->value;
        delete head;
        head = next;
    }
}

__global__ void allocate()
{
    int* values = static_cast<int*>(malloc(4 * sizeof(int)));
    memset(values, 0, 4 * sizeof(int));
    const int index = threadIdx.x;
    memcpy(values + 3, &index, sizeof index);
    kept[threadIdx.x] = values;
}

__global__ void release(int* sums)
{
    int* values = kept[31 - threadIdx.x];
    sums[threadIdx.x] = values[0] + values[3];
    free(values);
}

int main()
{
    CHECK(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20));
    DeviceArray<int> sums(32);
    sumList<<<1, 32>>>(sums);
    sums.expect("new and delete", [](int i) { return i * (i + 1) / 2; });
    allocate<<<1, 32>>>();
    release<<<1, 32>>>(sums);
    sums.expect("kept between launches", [](int i) { return 31 - i; });
}
