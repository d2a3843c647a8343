// A library for CUDA_INJECTION64_PATH. It writes each kernel's start, length, blocks and name to the file that
// KERNEL_TIMES names. It shares no code with Warpdesk's tracer, so that the truth does not rest on the product.

#include <cstdio>
#include <cstdlib>
#include <cupti.h>

static FILE* output;

static void CUPTIAPI giveBuffer(uint8_t** buffer, size_t* size, size_t* mostRecords)
{
    *size = 1 << 20;
    *buffer = (uint8_t*)malloc(*size);
    *mostRecords = 0;
}

static void CUPTIAPI takeBuffer(CUcontext, uint32_t, uint8_t* buffer, size_t, size_t used)
{
    CUpti_Activity* record = nullptr;
    while (cuptiActivityGetNextRecord(buffer, used, &record) == CUPTI_SUCCESS) {
        const auto* kernel = (CUpti_ActivityKernel9*)record;
        fprintf(output, "%lu %lu %ld %s\n", kernel->start, kernel->end - kernel->start,
            (long)kernel->gridX * kernel->gridY * kernel->gridZ, kernel->name);
    }
    fflush(output);
    free(buffer);
}

extern "C" int InitializeInjection()
{
    output = fopen(getenv("KERNEL_TIMES"), "w");
    cuptiActivityRegisterCallbacks(giveBuffer, takeBuffer);
    cuptiActivityEnable(CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL);
    atexit([] { cuptiActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED); });
    return 1;
}
