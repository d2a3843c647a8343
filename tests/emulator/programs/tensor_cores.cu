// wmma and mma.sync on random numbers. Each line hashes the bits of what every lane holds.

#include "check.h"

#include <cuda_bf16.h>
#include <mma.h>
#include <stdint.h>

using namespace nvcuda::wmma;

constexpr int side = 32;
constexpr int stride = 48;

__device__ uint32_t scramble(uint32_t seed)
{
    seed = (seed + 1) * 0x9E3779B1;
    seed = (seed ^ seed >> 15) * 0x2C1B3C6D;
    return seed ^ seed >> 13;
}

template <typename Number>
__device__ Number number(uint32_t seed)
{
    const uint32_t bits = scramble(seed);
    if constexpr (std::is_integral_v<Number>)
        return Number(bits >> 8);
    else
        return Number(float(int(bits) >> 8) / float(1 << (20 + bits % 8)));
}

__device__ void show(const char* name, const void* values, size_t bytes)
{
    uint32_t hash = threadIdx.x;
    for (size_t i = 0; i < bytes; ++i)
        hash = scramble(hash) + static_cast<const unsigned char*>(values)[i];
    hash = __reduce_add_sync(wholeWarp, scramble(hash));
    if (threadIdx.x == 0)
        printf("%s %08x", name, hash);
}

template <int m, int n, int k, typename Input, typename Sum, typename LayoutA, typename LayoutB,
    typename Stored = Input>
__global__ void multiply(layout_t layout)
{
    __shared__ __align__(32) Stored inputs[2][side * stride];
    __shared__ __align__(32) Sum sums[side * stride];
    for (int i = threadIdx.x; i < side * stride; i += 32) {
        inputs[0][i] = number<Stored>(i);
        inputs[1][i] = number<Stored>(i + 10000);
        sums[i] = number<Sum>(i + 20000);
    }
    __syncwarp();
    fragment<matrix_a, m, n, k, Input, LayoutA> a;
    fragment<matrix_b, m, n, k, Input, LayoutB> b;
    fragment<accumulator, m, n, k, Sum> c, d;
    load_matrix_sync(a, inputs[0], stride);
    load_matrix_sync(b, inputs[1], stride);
    load_matrix_sync(c, sums, stride, layout);
    if constexpr (std::is_same_v<Input, precision::tf32>)
        for (int i = 0; i < a.num_elements; ++i)
            a.x[i] = __float_to_tf32(a.x[i]);
    mma_sync(d, a, b, c);
    fill_fragment(c, Sum(1));
    mma_sync(c, a, b, c);
    store_matrix_sync(sums, d, stride, layout == mem_row_major ? mem_col_major : mem_row_major);
    __syncwarp();
    if (threadIdx.x == 0)
        printf("%dx%dx%d: %d, %d and %d elements, first %.9g,", m, n, k, int(a.num_elements), int(b.num_elements),
            int(d.num_elements), double(sums[0]));
    show(" a", a.x, sizeof a.x);
    show(" b", b.x, sizeof b.x);
    show(" c", c.x, sizeof c.x);
    show(" stored", sums + threadIdx.x * stride, side * sizeof(Sum));
    if (threadIdx.x == 0)
        printf("\n");
}

template <int m, int n, int k, typename Input, typename Sum, typename Stored = Input>
void tryShape()
{
    multiply<m, n, k, Input, Sum, row_major, col_major, Stored><<<1, 32>>>(mem_row_major);
    multiply<m, n, k, Input, Sum, col_major, row_major, Stored><<<1, 32>>>(mem_col_major);
}

template <typename Number>
__device__ void fillWords(uint32_t (&words)[4], int seed)
{
    Number* const numbers = reinterpret_cast<Number*>(words);
    for (int i = 0; i < int(sizeof words / (sizeof(Number))); ++i)
        numbers[i] = number<Number>(seed + 16 * threadIdx.x + i);
}

#define MMA(Input, Sum, text)                                                             \
    {                                                                                     \
        uint32_t a[4], b[4], c[4];                                                        \
        fillWords<Input>(a, 0), fillWords<Input>(b, 1000), fillWords<Sum>(c, 2000);       \
        asm volatile("mma.sync.aligned." text ";"                                         \
                     : "+r"(c[0]), "+r"(c[1]), "+r"(c[2]), "+r"(c[3])                     \
                     : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1])); \
        show("\n" text, c, sizeof c);                                                     \
    }
#define LARGE " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3}"
#define SMALL " {%0,%1,%2,%3}, {%4,%5}, {%8}, {%0,%1,%2,%3}"

__global__ void multiplyByPtx()
{
    MMA(half, float, "m16n8k16.row.col.f32.f16.f16.f32" LARGE)
    MMA(half, float, "m16n8k8.row.col.f32.f16.f16.f32" SMALL)
    MMA(half, half, "m16n8k16.row.col.f16.f16.f16.f16 {%0,%1}, {%4,%5,%6,%7}, {%8,%9}, {%2,%3}")
    MMA(nv_bfloat16, float, "m16n8k16.row.col.f32.bf16.bf16.f32" LARGE)
    MMA(float, float, "m16n8k8.row.col.f32.tf32.tf32.f32" LARGE)
    MMA(float, float, "m16n8k4.row.col.f32.tf32.tf32.f32" SMALL)
    MMA(char, int, "m16n8k32.row.col.s32.s8.u8.s32" LARGE)
    MMA(char, int, "m16n8k16.row.col.satfinite.s32.u8.s8.s32" SMALL)
    MMA(char, int, "m8n8k16.row.col.s32.s8.s8.s32 {%0,%1}, {%4}, {%8}, {%2,%3}")
    MMA(char, int, "m16n8k64.row.col.s32.s4.u4.s32" LARGE)

    double v[10];
    for (int i = 0; i < 10; ++i)
        v[i] = number<double>(10 * threadIdx.x + i) / 3;
    asm volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%4}, {%8}, {%0,%1};"
                 "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64" LARGE ";"
                 : "+d"(v[0]), "+d"(v[1]), "+d"(v[2]), "+d"(v[3])
                 : "d"(v[4]), "d"(v[5]), "d"(v[6]), "d"(v[7]), "d"(v[8]), "d"(v[9]));
    show("\nf64", v, sizeof v);
}

__global__ void moveMatrices()
{
    __shared__ __align__(16) uint16_t tile[32][24];
    for (int i = 0; i < 24; ++i)
        tile[threadIdx.x][i] = 100 * threadIdx.x + i;
    __syncwarp();
    const uint32_t row = __cvta_generic_to_shared(tile[threadIdx.x * 5 % 32]);
    uint32_t w[8];
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
                 : "=r"(w[0]), "=r"(w[1]), "=r"(w[2]), "=r"(w[3])
                 : "r"(row));
    asm volatile("ldmatrix.sync.aligned.x2.trans.m8n8.shared.b16 {%0,%1}, [%2+16];"
                 : "=r"(w[4]), "=r"(w[5])
                 : "r"(row));
    asm volatile("ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1];" : "=r"(w[6]) : "l"(tile[threadIdx.x] + 16));
    asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(w[7]) : "r"(w[1]));
    show("\nldmatrix and movmatrix", w, sizeof w);
    asm volatile("stmatrix.sync.aligned.m8n8.x4.trans.shared.b16 [%0], {%1,%2,%3,%4};"
                 "stmatrix.sync.aligned.m8n8.x1.shared.b16 [%0+32], {%1};" ::"r"(row),
                 "r"(w[7]), "r"(w[6]), "r"(w[5]), "r"(w[0])
                 : "memory");
    __syncwarp();
    show("\nstmatrix", tile[threadIdx.x], sizeof tile[0]);
}

int main()
{
    tryShape<16, 16, 16, half, float>();
    tryShape<32, 8, 16, half, half>();
    tryShape<8, 32, 16, half, float>();
    tryShape<32, 8, 16, nv_bfloat16, float>();
    tryShape<8, 32, 16, nv_bfloat16, float>();
    tryShape<16, 16, 16, signed char, int>();
    tryShape<32, 8, 16, unsigned char, int>();
    tryShape<8, 32, 16, signed char, int>();
    tryShape<16, 16, 8, precision::tf32, float, float>();
    tryShape<8, 8, 4, double, double>();
    multiplyByPtx<<<1, 32>>>();
    moveMatrices<<<1, 32>>>();
    finishKernels();
    printf("\n");
}
