#include "check.h"

void describe(const char* name, const void* pointer, cudaMemoryType type)
{
    cudaPointerAttributes attributes;
    CHECK(cudaPointerGetAttributes(&attributes, pointer));
    EXPECT(attributes.type == type);
    printf("%s: device %d, same address on the device %d, on the host %d\n", name, attributes.device,
        attributes.devicePointer == pointer, attributes.hostPointer == pointer);
}

int main()
{
    char pageable[16] = {};
    char *device = nullptr, *pinned = nullptr, *managed = nullptr;
    CHECK(cudaMalloc(&device, 16));
    CHECK(cudaMallocHost(&pinned, 16));
    CHECK(cudaMallocManaged(&managed, 16));
    EXPECT(reinterpret_cast<size_t>(device) % 256 == 0);
    describe("pageable", pageable, cudaMemoryTypeUnregistered);
    describe("device", device + 5, cudaMemoryTypeDevice);
    describe("pinned", pinned, cudaMemoryTypeHost);
    describe("managed", managed, cudaMemoryTypeManaged);
    CHECK(cudaFree(device));
    CHECK(cudaFreeHost(pinned));
    CHECK(cudaFree(managed));
}
