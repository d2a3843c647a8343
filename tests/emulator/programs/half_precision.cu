// SPDX-License-Identifier: MIT
// half, bfloat16 and FP8. Each checksum covers every `stride`th bit pattern: build with -DSTRIDE=1 for all 65,536.
#include <cstdio>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <type_traits>

#ifndef STRIDE
#define STRIDE 127
#endif

using Sum = unsigned long long;

static_assert(std::is_trivially_constructible<half>::value && std::is_trivially_constructible<nv_bfloat162>::value);
static_assert(sizeof(half) == 2 && alignof(half2) == 4 && sizeof(nv_bfloat162) == 4);
static_assert(std::is_same<decltype(half() * half()), half>::value && !std::is_convertible<half, nv_bfloat16>::value);

__device__ Sum mixed(Sum value)
{
    value = (value ^ value >> 31) * 0x9E3779B97F4A7C15ULL + 1;
    return (value ^ value >> 29) * 0xBF58476D1CE4E5B9ULL;
}

template <typename Value>
__device__ Sum bitsOf(Value value)
{
    Sum bits = 0;
    memcpy(&bits, &value, sizeof value);
    return bits;
}

template <typename Real>
__device__ Real fromBits(unsigned short bits)
{
    return *reinterpret_cast<Real*>(&bits);
}

template <typename Real>
struct Operands {
    Real a, b, c;
    float f;
    double d;
    long long n;
};

// After the strided patterns come the zeros, infinities, NaNs and least and greatest numbers of both formats.
__constant__ unsigned short edges[]
    = {0, 0x8000, 1, 0x8001, 0x7C00, 0xFC00, 0x7BFF, 0x7F80, 0xFF80, 0x7F7F, 0xFFC1, 0x3C00};
constexpr int edgeCount = 12;
constexpr int strided = 65536 / STRIDE;
constexpr int cases = strided + edgeCount * edgeCount;

template <typename Real>
__device__ Operands<Real> operands(int i)
{
    const Sum random = mixed(i);
    const int edge = i - strided;
    const unsigned short a = edge < 0 ? i * STRIDE : edges[edge % edgeCount];
    const unsigned short b = edge >= 0 ? edges[edge / edgeCount]
        : i % 2 == 0                   ? random >> 16
                                       : a ^ (random >> 16 & 0x87FF);
    Operands<Real> in{fromBits<Real>(a), fromBits<Real>(b), fromBits<Real>(random >> 40)};
    // On a tie between two neighbours, or a double's last place to either side of it.
    const double tie = (double(float(in.a)) + float(fromBits<Real>(a + 1))) / 2;
    in.d = isfinite(tie) ? __longlong_as_double(__double_as_longlong(tie) + i % 3 - 1) : INFINITY;
    in.f = isfinite(tie) && i % 2 == 0 ? __int_as_float(__float_as_int(float(tie)) + i % 3 - 1)
                                       : __int_as_float(random >> 20);
    in.n = static_cast<long long>((random & 0xFFF0000000000000ULL) + i % 3 - 1) >> (random >> 8 & 63);
    return in;
}

template <typename Real, typename Function>
__global__ void checksum(Sum* sum, Function function)
{
    Sum own = 0;
    for (int i = threadIdx.x; i < cases; i += blockDim.x)
        own += mixed(function(operands<Real>(i)) + mixed(i));
    atomicAdd(sum, own);
}

template <typename Real, typename Function>
void print(const char* name, Function function)
{
    Sum* sum;
    cudaMallocManaged(&sum, sizeof *sum);
    *sum = 0;
    checksum<Real><<<1, 32>>>(sum, function);
    cudaDeviceSynchronize();
    printf("%016llx %s\n", *sum, name);
    cudaFree(sum);
}

template <typename... Values>
__device__ Sum all(Values... values)
{
    Sum sum = 0;
    ((sum = mixed(sum) + bitsOf(values)), ...);
    return sum;
}

#define SUM(Real, Pair, ...)                                     \
    print<Real>(#__VA_ARGS__, [] __device__(Operands<Real> in) { \
        [[maybe_unused]] auto [a, b, c, f, d, n] = in;           \
        [[maybe_unused]] Pair p(a, b), q(b, c), r(c, a);         \
        return all(__VA_ARGS__);                                 \
    })
#define MODES(name, x) name##_rn(x), name##_rz(x), name##_ru(x), name##_rd(x)
#define COMPARE(x, y, after)                                                                            \
    __heq##after(x, y), __hne##after(x, y), __hlt##after(x, y), __hle##after(x, y), __hgt##after(x, y), \
        __hge##after(x, y)

#define SUMS(Real, Pair, Other, name)                                                                                \
    SUM(Real, Pair, __##name##2float(a), Other(a), __hisnan(a), __hisinf(a), bool(a));                               \
    SUM(Real, Pair, MODES(__float2##name, f), __double2##name(d), Real(f), Real(d));                                 \
    SUM(Real, Pair, MODES(__ll2##name, n), MODES(__ull2##name, n), MODES(__int2##name, n), MODES(__uint2##name, n)); \
    SUM(Real, Pair, MODES(__short2##name, n), MODES(__ushort2##name, n), Real(n), Real(int(n)));                     \
    SUM(Real, Pair, MODES(__##name##2int, a), MODES(__##name##2uint, a), int(a));                                    \
    SUM(Real, Pair, MODES(__##name##2ll, a), MODES(__##name##2ull, a));                                              \
    SUM(Real, Pair, MODES(__##name##2short, a), MODES(__##name##2ushort, a));                                        \
    SUM(Real, Pair, __##name##2char_rz(a), __##name##2uchar_rz(a));                                                  \
    SUM(Real, Pair, a + b, a - b, a * b, p + q, p - q, p * q, ++c, r--);                                             \
    SUM(Real, Pair, __hadd_sat(a, b), __hsub2_sat(p, q), __hmul_sat(a, b), __hfma_sat(a, b, c));                     \
    SUM(Real, Pair, __hfma(a, b, c), __hfma2(p, q, r), __hcmadd(p, q, r));                                           \
    SUM(Real, Pair, __hfma_relu(a, b, c), __hfma2_relu(p, q, r));                                                    \
    SUM(Real, Pair, -a, __habs(a), -p, __habs2(p));                                                                  \
    SUM(Real, Pair, __hmax(a, b), __hmin(a, b), __hmax2_nan(p, q), __hmin2_nan(p, q));                               \
    SUM(Real, Pair, COMPARE(a, b, ), COMPARE(a, b, u), COMPARE(p, q, 2), COMPARE(p, q, u2_mask), p != q, p < q,      \
        a != b);                                                                                                     \
    SUM(Real, Pair, htrunc(a), hceil(a), hfloor(a), hrint(a));                                                       \
    SUM(Real, Pair, __lows2##name##2(p, q), __highs2##name##2(p, q), __lowhigh2highlow(p), __##name##22float2(p),    \
        __floats2##name##2_rn(f, 1), __high2##name##2(p), __hisnan2(p));                                             \
    SUM(Real, Pair, a / b);                                                                                          \
    SUM(Real, Pair, hsqrt(a));                                                                                       \
    SUM(Real, Pair, hrsqrt(a));                                                                                      \
    SUM(Real, Pair, hrcp(a));                                                                                        \
    SUM(Real, Pair, hexp(a));                                                                                        \
    SUM(Real, Pair, hexp2(a));                                                                                       \
    SUM(Real, Pair, hexp10(a));                                                                                      \
    SUM(Real, Pair, hlog(a));                                                                                        \
    SUM(Real, Pair, hlog2(a));                                                                                       \
    SUM(Real, Pair, hlog10(a));                                                                                      \
    SUM(Real, Pair, hsin(a));                                                                                        \
    SUM(Real, Pair, hcos(a));                                                                                        \
    SUM(Real, Pair, htanh(a))

// Neighbouring threads write the two halves of one word, which is no race.
template <typename Real, typename Pair>
__global__ void together(const Real* in, Real* out, Pair* pair)
{
    __shared__ Real tile[64];
    union {
        Real parts[2];
        Pair both;
    } joined;
    tile[threadIdx.x] = __ldg(in + threadIdx.x);
    __syncthreads();
    Real sum;
    sum = tile[63 - threadIdx.x];
    for (int distance = 16; distance > 0; distance /= 2)
        sum += __shfl_down_sync(~0U, sum, distance);
    joined.parts[0] = 1;
    joined.parts[1] = threadIdx.x % 2 * 0.5;
    atomicAdd(pair, __shfl_xor_sync(~0U, joined.both, 1));
    atomicAdd(out + 1, 0.25F);
    if (threadIdx.x == 32)
        out[0] = sum;
}

template <typename Real, typename Pair>
void runTogether()
{
    Real* values;
    cudaMallocManaged(&values, 68 * sizeof(Real));
    for (int i = 0; i < 68; ++i)
        values[i] = i < 64 ? i / 3.0 : 0;
    together<<<1, 64>>>(values, values + 64, reinterpret_cast<Pair*>(values + 66));
    cudaDeviceSynchronize();
    for (int i = 64; i < 68; ++i)
        printf("%g\n", float(values[i]));
    printf("host: %g %d\n", float(values[1] * values[2] - Real(7)), values[1] < values[2]);
    cudaFree(values);
}

int main()
{
    SUMS(half, half2, nv_bfloat16, half);
    SUMS(nv_bfloat16, nv_bfloat162, half, bfloat16);
    SUM(half, half2, __nv_fp8_e4m3(a), __nv_fp8_e5m2(a), __nv_fp8_e4m3(f), __nv_fp8_e5m2(d), __nv_fp8_e4m3(n));
    SUM(half, half2, float(__nv_fp8_e4m3(a)), half(__nv_fp8_e5m2(a)), int(__nv_fp8_e4m3(a)),
        float2(__nv_fp8x2_e5m2(p)));
    SUM(half, half2, __nv_cvt_double_to_fp8(d, __NV_NOSAT, __NV_E4M3),
        __nv_cvt_double_to_fp8(d, __NV_NOSAT, __NV_E5M2));
    SUM(nv_bfloat16, nv_bfloat162, __nv_fp8x4_e4m3(p, q), float4(__nv_fp8x4_e5m2(p, q)).w);
    runTogether<half, half2>();
    runTogether<nv_bfloat16, nv_bfloat162>();
}
