#include "check.h"

#include <stdint.h>

#define SHOW(...) show(#__VA_ARGS__, (__VA_ARGS__))

void show(const char* call, cudaError_t status)
{
    printf("%s: %s\n", call, cudaGetErrorName(status));
    cudaGetLastError();
}

void describe(const char* when, cudaMemPool_t pool)
{
    printf("%s:", when);
    for (cudaMemPoolAttr attribute : {cudaMemPoolAttrUsedMemCurrent, cudaMemPoolAttrUsedMemHigh,
             cudaMemPoolAttrReservedMemCurrent, cudaMemPoolAttrReservedMemHigh}) {
        uint64_t bytes = 1;
        CHECK(cudaMemPoolGetAttribute(pool, attribute, &bytes));
        printf(" %llu", static_cast<unsigned long long>(bytes));
    }
    printf("\n");
}

void pools(cudaStream_t stream)
{
    cudaMemPool_t usual, own, current;
    CHECK(cudaDeviceGetDefaultMemPool(&usual, 0));
    describe("at first", usual);
    char *small, *large;
    CHECK(cudaMallocAsync(&small, 1000, stream));
    describe("1000 bytes", usual);
    CHECK(cudaMallocAsync(&large, 40 << 20, stream));
    describe("40 MiB more", usual);
    CHECK(cudaFreeAsync(large, stream));
    CHECK(cudaFreeAsync(small, stream));
    describe("freed", usual);
    CHECK(cudaStreamSynchronize(stream));
    describe("waited", usual);

    cudaMemPoolProps properties = {};
    properties.allocType = cudaMemAllocationTypePinned;
    properties.location.type = cudaMemLocationTypeDevice;
    CHECK(cudaMemPoolCreate(&own, &properties));
    uint64_t threshold = UINT64_MAX, zero = 0;
    CHECK(cudaMemPoolSetAttribute(own, cudaMemPoolAttrReleaseThreshold, &threshold));
    CHECK(cudaMallocFromPoolAsync(&large, 40 << 20, own, stream));
    CHECK(cudaFreeAsync(large, stream));
    CHECK(cudaStreamSynchronize(stream));
    describe("kept", own);
    CHECK(cudaMemPoolTrimTo(own, 0));
    describe("trimmed", own);
    CHECK(cudaMemPoolSetAttribute(own, cudaMemPoolAttrUsedMemHigh, &zero));
    CHECK(cudaDeviceSetMemPool(0, own));
    CHECK(cudaMallocAsync(&small, 4096, stream));
    CHECK(cudaStreamSynchronize(stream));
    describe("current", own);
    CHECK(cudaFree(small));
    int reuses = 0;
    CHECK(cudaMemPoolGetAttribute(own, cudaMemPoolReuseAllowOpportunistic, &reuses));
    CHECK(cudaMemPoolDestroy(own));
    CHECK(cudaDeviceGetMemPool(&current, 0));
    printf("reuses %d, default again %d\n", reuses, current == usual);
    SHOW(cudaMemPoolDestroy(usual));
    SHOW(cudaMemPoolSetAttribute(usual, cudaMemPoolAttrUsedMemCurrent, &zero));
}

void ranges(cudaStream_t stream)
{
    constexpr size_t half = 1 << 21;
    char* managed;
    CHECK(cudaMallocManaged(&managed, 2 * half));
    const auto describeRange = [&](size_t bytes) {
        for (int attribute = 1; attribute <= 4; ++attribute) {
            int value = 99;
            CHECK(cudaMemRangeGetAttribute(&value, 4, cudaMemRangeAttribute(attribute), managed, bytes));
            printf("%d%c", value, attribute < 4 ? ' ' : '\n');
        }
    };
    const cudaMemLocation device = {cudaMemLocationTypeDevice, 0}, host = {cudaMemLocationTypeHost, 0};
    describeRange(half);
    CHECK(cudaMemAdvise(managed, half, cudaMemAdviseSetReadMostly, device));
    CHECK(cudaMemAdvise(managed, 2 * half, cudaMemAdviseSetPreferredLocation, host));
    CHECK(cudaMemAdvise(managed, half, cudaMemAdviseSetAccessedBy, device));
    CHECK(cudaMemPrefetchAsync(managed, half, device, 0, stream));
    CHECK(cudaStreamSynchronize(stream));
    describeRange(half);
    describeRange(2 * half);
}

void attributes(cudaStream_t stream)
{
    DeviceArray<int> numbers(256);
    cudaStreamAttrValue set = {}, got = {};
    set.accessPolicyWindow = {numbers.data(), 1024, 0.5f, cudaAccessPropertyPersisting, cudaAccessPropertyStreaming};
    SHOW(cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &set));
    SHOW(cudaStreamGetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &got));
    printf("a window of %zu bytes\n", got.accessPolicyWindow.num_bytes);
    set.accessPolicyWindow.hitRatio = 2;
    SHOW(cudaStreamSetAttribute(stream, cudaStreamAttributeAccessPolicyWindow, &set));
    SHOW(cudaCtxResetPersistingL2Cache());
    unsigned long long id = 0, other = 0;
    CHECK(cudaStreamGetId(stream, &id));
    CHECK(cudaStreamGetId(0, &other));
    char bus[16];
    int device = -1;
    CHECK(cudaDeviceGetPCIBusId(bus, sizeof bus, 0));
    CHECK(cudaDeviceGetByPCIBusId(&device, bus));
    printf("ids differ %d, device %d\n", id != other, device);
    SHOW(cudaDeviceGetP2PAttribute(&device, cudaDevP2PAttrAccessSupported, 0, 0));
    SHOW(cudaInitDevice(0, 0, 0));
    cudaEvent_t event;
    CHECK(cudaEventCreate(&event));
    SHOW(cudaEventRecordWithFlags(event, stream, cudaEventRecordDefault));
    SHOW(cudaEventRecordWithFlags(event, stream, cudaEventRecordExternal));
}

int main()
{
    cudaStream_t stream;
    CHECK(cudaStreamCreate(&stream));
    pools(stream);
    ranges(stream);
    attributes(stream);
}
