#include "check.h"

#define RELAXED __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE

struct Totals {
    int sum, least, doubled, ready, message, received;
    unsigned bits, flipped, cleared;
    long long most;
    unsigned long long left;
    float real;
    double wide;
};

__global__ void gather(Totals* totals)
{
    const int id = threadIdx.x;
    __nv_atomic_fetch_add(&totals->sum, id, RELAXED);
    __nv_atomic_fetch_sub(&totals->left, 3ULL, RELAXED);
    __nv_atomic_min(&totals->least, 20 - id, RELAXED);
    __nv_atomic_max(&totals->most, (id - 10LL) * (1LL << 33), RELAXED);
    __nv_atomic_or(&totals->bits, 1U << id % 7, RELAXED);
    __nv_atomic_fetch_xor(&totals->flipped, 1U * id * id, RELAXED);
    __nv_atomic_and(&totals->cleared, ~(1U << id % 5), RELAXED);
    __nv_atomic_add(&totals->real, 0.5f, RELAXED);
    __nv_atomic_fetch_add(&totals->wide, 0.25 * id, RELAXED);
    int seen = __nv_atomic_load_n(&totals->doubled, RELAXED);
    while (!__nv_atomic_compare_exchange_n(&totals->doubled, &seen, seen + 2, false, __NV_ATOMIC_RELAXED, RELAXED)) { }
}

__global__ void handOver(Totals* totals)
{
    if (threadIdx.x == 0) {
        while (__nv_atomic_load_n(&totals->ready, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_BLOCK) == 0) { }
        totals->received = __nv_bswap32(totals->message);
    } else if (threadIdx.x == 63) {
        totals->message = 0x01020304;
        __nv_atomic_store_n(&totals->ready, 1, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_BLOCK);
    }
}

int main()
{
    Totals* totals = nullptr;
    CHECK(cudaMallocManaged(&totals, sizeof *totals));
    *totals = {};
    totals->cleared = 0xff;
    gather<<<3, 50>>>(totals);
    handOver<<<1, 64>>>(totals);
    finishKernels();
    printf("%d %d %d %x\n", totals->sum, totals->least, totals->doubled, totals->received);
    printf("%x %x %x %lld %llx\n", totals->bits, totals->flipped, totals->cleared, totals->most, totals->left);
    printf("%g %g\n", totals->real, totals->wide);
}
