// Inline PTX on one thread's values. Each instruction is run on every pair of some awkward numbers.

#include "check.h"

#include <stdint.h>

constexpr int count = 32;
constexpr int mostCases = 100;

struct Results {
    uint64_t values[mostCases][count * count];
};

__device__ const uint32_t words[count]
    = {0, 1, 2, 7, 31, 32, 33, 0x40, 0xFF, 0x7FFF, 0x8000, 0x3C00BC01, 0x7BFF0400, 0x00800000, 0x007FFFFF, 0x3F000000,
        0x3F800000, 0x3F801000, 0x3F808000, 0x3FC00000, 0x40200000, 0x477FF000, 0x4F000000, 0x7F7FFFFF, 0x7F800000,
        0x7FFFFFFF, 0x80000000, 0x80000001, 0xB3000001, 0xC0490FDB, 0xDEADBEEF, 0xFFFFFFFF};

// %0 is the result, with as many bits as the macro's name says. %1 to %3 are words, %4 to %6 have 64 bits, and %7 and
// %8 have 16.
#define RUN(Type, constraint, text)                                                     \
    {                                                                                   \
        Type result;                                                                    \
        asm volatile("{" text ";}"                                                      \
                     : "=" constraint(result)                                           \
                     : "r"(a), "r"(b), "r"(c), "l"(x), "l"(y), "l"(z), "h"(g), "h"(h)); \
        note(text, result);                                                             \
    }
#define RUN16(text) RUN(uint16_t, "h", text)
#define RUN32(text) RUN(uint32_t, "r", text)
#define RUN64(text) RUN(uint64_t, "l", text)

template <typename Note>
__device__ void eachInstruction(uint32_t a, uint32_t b, uint32_t c, Note note)
{
    const uint64_t x = uint64_t(a) << 32 | c, y = uint64_t(b) << 32 | a, z = uint64_t(c) << 32 | b;
    const uint16_t g = a, h = b >> 16;
    RUN32("add.s32 %0, %1, %2")
    RUN32("add.sat.s32 %0, %1, %2")
    RUN32("sub.sat.s32 %0, %1, %2")
    RUN16("sub.s16 %0, %7, -3")
    RUN32(".reg .u32 t; add.cc.u32 t, %1, %2; addc.cc.u32 t, t, %3; addc.u32 %0, t, 0")
    RUN32(".reg .u32 t; sub.cc.u32 t, %1, %2; subc.cc.u32 t, t, %3; subc.u32 %0, t, 0")
    RUN32(".reg .u32 t; sub.cc.u32 t, %1, %2; addc.u32 %0, 0, 0")
    RUN32(".reg .u32 t; add.cc.u32 t, %1, %2; subc.u32 %0, 0, 0")
    RUN32(".reg .u32 t; mad.lo.cc.u32 t, %1, %2, %3; madc.hi.cc.u32 t, %1, %2, t; addc.u32 %0, t, 5")
    RUN64(".reg .u64 t; add.cc.u64 t, %4, %5; addc.u64 %0, t, %6")
    RUN32("mul.hi.s32 %0, %1, %2")
    RUN32("mad.hi.sat.s32 %0, %1, %2, %3")
    RUN64("mul.hi.s64 %0, %4, %5")
    RUN64("mad.hi.u64 %0, %4, %5, %6")
    RUN64("mad.wide.s32 %0, %1, %2, %6")
    RUN32("mul.wide.u16 %0, %7, %8")
    RUN32("mul24.hi.s32 %0, %1, %2")
    RUN32("mad24.lo.u32 %0, %1, %2, %3")
    RUN32(".reg .b32 t<2>; or.b32 t0, %2, 1; div.s32 t1, %1, t0; rem.u32 t0, %1, t0; xor.b32 %0, t0, t1")
    RUN32("sad.s32 %0, %1, %2, %3")
    RUN32("dp4a.s32.u32 %0, %1, %2, %3")
    RUN32("abs.s32 %0, %1")
    RUN64("min.s64 %0, %4, %5")
    RUN16("max.u16 %0, %7, %8")
    RUN32("popc.b64 %0, %4")
    RUN32("clz.b32 %0, %1")
    RUN32("brev.b32 %0, %1")
    RUN32("bfind.s32 %0, %1")
    RUN32("bfind.shiftamt.u32 %0, %1")
    RUN32("bfe.s32 %0, %1, %2, %3")
    RUN32("bfe.u32 %0, %1, %2, %3")
    RUN64("bfe.s64 %0, %4, 29, 9")
    RUN32("bfi.b32 %0, %1, 0xA5A5A5A5, %2, %3")
    RUN32("prmt.b32 %0, %1, %3, %2")
    RUN32("lop3.b32 %0, %1, %2, %3, 0xCA")
    RUN32("shl.b32 %0, %1, %2")
    RUN32("shr.s32 %0, %1, %2")
    RUN64("shr.u64 %0, %4, %2")
    RUN32("shf.l.wrap.b32 %0, %1, %3, %2")
    RUN32("shf.r.clamp.b32 %0, %1, %3, %2")
    RUN64("mov.b64 %0, {%1, %2}")
    RUN32(".reg .b16 low, high; mov.b32 {low, high}, %1; mov.b32 %0, {high, low}")
    RUN32("mov.b64 {_, %0}, %4")
    RUN32("cvt.s32.s8 %0, %1")
    RUN32("cvt.sat.u8.s32 %0, %1")
    RUN32("cvt.sat.s32.s64 %0, %4")
    RUN16("cvt.sat.s16.u32 %0, %1")
    RUN32(".reg .pred p, q; setp.lt.s32 p, %1, %2; setp.ge.xor.u32 p|q, %1, %3, !p; selp.b32 %0, 4, 0, p;"
          "@!q add.s32 %0, %0, 1")
    RUN32(".reg .pred p; setp.ltu.f32 p, %1, %2; not.pred p, p; selp.f32 %0, 1.5, 0fBF800000, p")
    RUN32("set.ne.f32.f32 %0, %1, %2")
    RUN32("slct.u32.s32 %0, %1, %3, %2")
    RUN32(".reg .pred p; .reg .u32 n; and.b32 n, %1, 7; mov.u32 %0, 1; again: mul.lo.u32 %0, %0, 3; // a loop\n"
          "sub.s32 n, n, 1; setp.gt.s32 p, n, 0; @p bra again")
    RUN32("add.f32 %0, %1, %2")
    RUN32("add.rm.ftz.f32 %0, %1, %2")
    RUN32("mul.rp.sat.f32 %0, %1, %2")
    RUN32("fma.rn.f32 %0, %1, %2, %3")
    RUN32("fma.rz.f32 %0, %1, %2, %3")
    RUN32("div.rn.f32 %0, %1, %2")
    RUN32("sqrt.rp.f32 %0, %1")
    RUN32("rcp.rn.f32 %0, %1")
    RUN32("min.f32 %0, %1, %2")
    RUN32("max.NaN.f32 %0, %1, %2")
    RUN32(".reg .f64 t; fma.rm.f64 t, %4, %5, %6; cvt.rzi.s32.f64 %0, t")
    RUN32("add.f16x2 %0, %1, %2")
    RUN32("fma.rn.relu.f16x2 %0, %1, %2, %3")
    RUN16("mul.ftz.f16 %0, %7, %8")
    RUN32("max.f16x2 %0, %1, %2")
    RUN32("fma.rn.bf16x2 %0, %1, %2, %3")
    RUN16("cvt.rn.f16.f32 %0, %1")
    RUN16("cvt.rz.f16.f32 %0, %1")
    RUN16("cvt.rm.f16.s32 %0, %1")
    RUN16("cvt.rn.bf16.f32 %0, %1")
    RUN32("cvt.rn.f16x2.f32 %0, %1, %2")
    RUN32("cvt.rn.relu.bf16x2.f32 %0, %1, %2")
    RUN32("cvt.rna.tf32.f32 %0, %1")
    RUN32("cvt.f32.f16 %0, %8")
    RUN32("cvt.rz.f32.u32 %0, %1")
    RUN64("cvt.rp.f64.s64 %0, %4")
    RUN32("cvt.rni.f32.f32 %0, %1")
    RUN32("cvt.rni.s32.f32 %0, %1")
    RUN32("cvt.rpi.u8.f32 %0, %1")
    RUN64("cvt.rmi.s64.f32 %0, %1")
    RUN32("shfl.sync.bfly.b32 %0, %2, 5, 31, -1")
    RUN32(".reg .pred p; shfl.sync.up.b32 %0|p, %2, 3, 0x1800, -1; @p add.s32 %0, %0, 1")
    RUN32("shfl.sync.down.b32 %0, %2, 3, 0x101F, -1")
    RUN32("shfl.sync.idx.b32 %0, %2, %3, 0x181F, -1")
    RUN32(".reg .pred p; setp.lt.s32 p, %1, %2; vote.sync.ballot.b32 %0, !p, 0xFFFFFFFF")
    RUN32("redux.sync.min.s32 %0, %3, -1")
    RUN32("match.any.sync.b32 %0, %3, -1")
    RUN32(".reg .pred p; setp.lt.s32 p, %1, %2; bar.sync 0; bar.red.popc.u32 %0, 1, p")
    RUN32(
        ".reg .u32 t<3>; mov.u32 t0, %%laneid; mov.u32 t1, %%ntid.x; mov.u32 t2, %%ctaid.x; mad.lo.u32 %0, t2, t1, t0")
    RUN32(".reg .u32 t, u; mov.u32 t, %%lanemask_le; mov.u32 u, %%lanemask_ge; mad.lo.u32 %0, t, 3, u")
}

__global__ void runInstructions(Results* results, char (*names)[200])
{
    const int i = blockIdx.x * count + threadIdx.x;
    int next = 0;
    eachInstruction(words[blockIdx.x], words[threadIdx.x], words[(3 * blockIdx.x + 5 * threadIdx.x + i / 7) % count],
        [&](const char* text, uint64_t value) {
            for (int at = 0; i == 0 && text[at] != 0; ++at)
                names[next][at] = text[at] == '\n' ? ' ' : text[at];
            results->values[next++][i] = value;
        });
}

template <typename Value>
__device__ Value neverInstantiated(Value value)
{
    asm volatile("wgmma.fence.sync.aligned;");
    return value;
}

template <int offset>
__device__ float loadShared(unsigned address)
{
    float value;
    if constexpr (offset < 0)
        asm volatile("tcgen05.fence::before_thread_sync;");
    asm volatile("ld.shared.f32 %0, [%1 + %2];" : "=f"(value) : "r"(address), "n"(offset));
    return value;
}

__global__ void useMemory(const float4* in, float* out, int* counters)
{
    __shared__ __align__(128) float4 fixed[32];
    extern __shared__ __align__(128) float4 dynamic[];
    float4 v;
    asm("ld.global.nc.L1::no_allocate.L2::128B.v4.f32 {%0, %1, %2, %3}, [%4];"
        : "=f"(v.x), "=f"(v.y), "=f"(v.z), "=f"(v.w)
        : "l"(in + threadIdx.x));
    const unsigned first = __cvta_generic_to_shared(fixed + threadIdx.x);
    unsigned second;
    asm(R"({ .reg .u64 wide;
             cvta.to.shared.u64 wide, %1;
             cvt.u32.u64 %0, wide; })"
        : "=r"(second)
        : "l"(dynamic));
    asm volatile(
        "st.shared.v4.f32 [%0], {%1, %2, %3, %4};" ::"r"(first ^ 0x30), "f"(v.x), "f"(v.y), "f"(v.z), "f"(v.w));
    asm volatile("st.shared.v2.f32 [%0+8], {%1, %2};" ::"r"(second + 16 * threadIdx.x), "f"(v.w), "f"(v.x) : "memory");
    asm volatile("bar.sync 0;" ::: "memory");
    float sum = loadShared<4>(first) + 1000 * dynamic[31 - threadIdx.x].w;
    asm volatile("" : "+f"(sum));
    asm volatile("st.global.cs.f32 [%0], %1;" ::"l"(out + threadIdx.x), "f"(sum) : "memory");

    int flag = 0;
    asm volatile("red.global.add.s32 [%0], %1;" ::"l"(counters), "r"(int(threadIdx.x)));
    asm volatile("atom.relaxed.gpu.global.max.s32 %0, [%1+4], %2;" : "=r"(flag) : "l"(counters), "r"(int(v.y) - 50));
    if (threadIdx.x == 31) {
        counters[2] = 77;
        asm volatile("st.release.gpu.global.s32 [%0], 1;" ::"l"(counters + 3) : "memory");
    }
    if (threadIdx.x != 0)
        return;
    do
        asm volatile("ld.acquire.gpu.global.s32 %0, [%1];" : "=r"(flag) : "l"(counters + 3) : "memory");
    while (flag == 0);
    int byte;
    unsigned bytes, processor, processors;
    asm("ld.global.s8 %0, [%1+-1];" : "=r"(byte) : "l"(&in[1].w));
    asm("mov.u32 %0, %dynamic_smem_size; mov.u32 %1, %smid; mov.u32 %2, %nsmid;"
        : "=r"(bytes), "=r"(processor), "=r"(processors));
    printf("handed over %d, byte %d, dynamic bytes %u, processor exists %d\n", counters[2], byte, bytes,
        processor < processors);
    printf("shared %u %u %u, global %u %u, back again %d\n", __isShared(fixed + 3), __isShared(dynamic), __isShared(in),
        __isGlobal(in), __isGlobal(fixed), __cvta_shared_to_generic(first + 16) == fixed + 1);
    float e, r, t;
    asm("ex2.approx.ftz.f32 %0, %3; rcp.approx.f32 %1, %3; tanh.approx.f32 %2, %3;"
        : "=f"(e), "=f"(r), "=f"(t)
        : "f"(v.y + 0.5f));
    printf("approximately %.3f %.3f %.3f\n", e, r, t);
}

int main()
{
    Results* results;
    char(*names)[200];
    CHECK(cudaMallocManaged(&results, sizeof *results));
    CHECK(cudaMallocManaged(&names, mostCases * sizeof *names));
    CHECK(cudaMemset(names, 0, mostCases * sizeof *names));
    runInstructions<<<count, count>>>(results, names);
    finishKernels();
    for (int i = 0; names[i][0] != 0; ++i) {
        uint64_t hash = 0;
        for (const uint64_t value : results->values[i])
            hash = (hash ^ hash >> 29 ^ value) * 0x9E3779B97F4A7C15;
        printf("%016llx, one is %llx: %s\n", (unsigned long long)hash,
            (unsigned long long)results->values[i][29 * count + 19], names[i]);
    }

    DeviceArray<float> in(128, [](int i) { return i == 6 ? -6 : i; }), out(32);
    DeviceArray<int> counters(4);
    useMemory<<<1, 32, 512>>>(reinterpret_cast<float4*>(in.data()), out, counters);
    out.expect("swizzled", [](int i) { return 4 * (i ^ 3) + 1 + 4000 * (31 - i); });
    counters.expect("counters", [](int i) { return i == 0 ? 496 : i == 1 ? 75 : i == 2 ? 77 : 1; });
}
