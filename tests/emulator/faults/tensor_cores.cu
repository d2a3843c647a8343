// Asynchronous copies, tensor cores and inline PTX.

#include "cases.h"

#include <cooperative_groups/memcpy_async.h>
#include <cuda_pipeline.h>
#include <mma.h>

using namespace nvcuda::wmma;

int* counting()
{
    return filled<int>(256, [](int i) { return i + 1; });
}

__global__ void readAtOnce(const int* in, int* out)
{
    __shared__ int tile[32];
    __pipeline_memcpy_async(tile + threadIdx.x, in + threadIdx.x, 4); // neverWaited also
    __pipeline_commit();
    __syncthreads();
    out[threadIdx.x] = tile[31 - threadIdx.x]; // neverWaited finds copy-not-awaited Thread (31,0,0) began
}

void neverWaited()
{
    readAtOnce<<<1, 32>>>(counting(), zeros(32));
}

enum class Mistake { None, TooFewGroups, NoCommit, NoBarrier };

template <Mistake mistake>
__global__ void twoStages(const int* in, int* out)
{
    __shared__ int tiles[2][64];
    for (int stage = 0; stage < 2; ++stage) {
        const unsigned to = __cvta_generic_to_shared(&tiles[stage][threadIdx.x]);
        asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(to), "l"(in + 64 * stage + threadIdx.x));
        if (mistake != Mistake::NoCommit)
            asm volatile("cp.async.commit_group;");
    }
    asm volatile("cp.async.wait_group 1;");
    if (mistake != Mistake::NoBarrier)
        __syncthreads();
    if (mistake == Mistake::TooFewGroups)
        out[threadIdx.x] = tiles[1][threadIdx.x]; // tooFewGroups finds copy-not-awaited
    else if (mistake == Mistake::NoCommit)
        out[threadIdx.x] = tiles[0][threadIdx.x]; // neverCommitted finds copy-not-awaited
    else
        out[threadIdx.x] = tiles[0][threadIdx.x / 2]; // noBarrierAfterWait finds shared-race
}

void tooFewGroups()
{
    twoStages<Mistake::TooFewGroups><<<1, 64>>>(counting(), zeros(64));
}

void neverCommitted()
{
    twoStages<Mistake::NoCommit><<<1, 64>>>(counting(), zeros(64));
}

void noBarrierAfterWait()
{
    twoStages<Mistake::NoBarrier><<<1, 64>>>(counting(), zeros(64));
}

void firstStageOnly() // firstStageOnly passes
{
    twoStages<Mistake::None><<<1, 64>>>(counting(), zeros(64));
}

__global__ void copyAsGroup(const int* in, int* out)
{
    __shared__ int tile[32];
    const auto block = cooperative_groups::this_thread_block();
    cooperative_groups::memcpy_async(block, tile, in, sizeof tile);
    block.sync();
    out[threadIdx.x] = tile[threadIdx.x]; // groupNeverWaited finds copy-not-awaited
}

void groupNeverWaited()
{
    copyAsGroup<<<1, 32>>>(counting(), zeros(32));
}

__global__ void copyFromOddPlace(const int* in)
{
    __shared__ int4 tile[1];
    __pipeline_memcpy_async(tile, in + 1, 16); // misalignedCopy finds misaligned multiple of 16
}

void misalignedCopy()
{
    copyFromOddPlace<<<1, 1>>>(counting());
}

__global__ void storeAt(unsigned offset)
{
    asm volatile("st.shared.u32 [%0], 1;" ::"r"(offset)); // offsetAsAddress finds not-a-shared-address 0x40
}

void offsetAsAddress()
{
    storeAt<<<1, 1>>>(64);
}

__global__ void loadRows(unsigned* out)
{
    __shared__ uint4 rows[7];
    const unsigned row = __cvta_generic_to_shared(rows) + 16 * threadIdx.x;
    asm("ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%1];" // rowPastEnd finds variable-out-of-bounds (7,0,0)
        : "=r"(out[threadIdx.x])
        : "r"(row));
}

void rowPastEnd()
{
    loadRows<<<1, 32>>>(zeros<unsigned>(32));
}

__global__ void clear(float* out)
{
    fragment<accumulator, 16, 16, 16, float> c;
    fill_fragment(c, 0);
    store_matrix_sync(out, c, 16, mem_row_major); // halfAWarp finds matrix-needs-whole-warp
}

void halfAWarp()
{
    clear<<<1, 16>>>(zeros<float>(256));
}

__global__ void loadTiles(const half* in, int mistake)
{
    fragment<matrix_a, 16, 16, 16, half, row_major> a;
    if (mistake == 0)
        load_matrix_sync(a, in, 17); // oddLeadingDimension finds matrix-misaligned dimension is not a multiple of 16
    else if (mistake == 1)
        load_matrix_sync(a, in + 4, 16); // looselyAligned finds matrix-alignment address is not a multiple of 32
    else
        load_matrix_sync(a, in + 32, 32); // tilePastEnd finds global-out-of-bounds
}

void oddLeadingDimension()
{
    loadTiles<<<1, 32>>>(zeros<half>(512), 0);
}

void looselyAligned()
{
    loadTiles<<<1, 32>>>(zeros<half>(512), 1);
}

void tilePastEnd()
{
    loadTiles<<<1, 32>>>(zeros<half>(512), 2);
}

// The warp's lanes share memory with no barrier, as they may around these calls.
template <bool fills>
__global__ void square(float* out)
{
    __shared__ half in[256];
    __shared__ float sums[256];
    fragment<matrix_a, 16, 16, 16, half, row_major> a;
    fragment<matrix_b, 16, 16, 16, half, col_major> b;
    fragment<accumulator, 16, 16, 16, float> c;
    for (int i = threadIdx.x; i < 256; i += 32)
        in[i] = i % 5;
    load_matrix_sync(a, in, 16);
    load_matrix_sync(b, in, 16);
    if (fills)
        fill_fragment(c, 0);
    mma_sync(c, a, b, c); // accumulatorNeverFilled finds unset-local
    store_matrix_sync(sums, c, 16, mem_row_major);
    out[threadIdx.x] = sums[threadIdx.x];
}

void accumulatorNeverFilled()
{
    square<false><<<1, 32>>>(zeros<float>(32));
}

void oneWarpsTile() // oneWarpsTile passes
{
    square<true><<<1, 32>>>(zeros<float>(32));
}

int main(int, char** argv)
{
    return runCase(argv[1],
        {CASE(neverWaited), CASE(tooFewGroups), CASE(neverCommitted), CASE(noBarrierAfterWait), CASE(firstStageOnly),
            CASE(groupNeverWaited), CASE(misalignedCopy), CASE(offsetAsAddress), CASE(rowPastEnd), CASE(halfAWarp),
            CASE(oddLeadingDimension), CASE(looselyAligned), CASE(tilePastEnd), CASE(accumulatorNeverFilled),
            CASE(oneWarpsTile)});
}
