// SPDX-License-Identifier: MIT
#include "estimates/routines.h"

#include <cctype>
#include <charconv>
#include <optional>

namespace warpdesk_emu::estimates {
namespace {

using Effect = Routine::Effect;

constexpr std::string_view emulatorPrefix = "_ZN12warpdesk_emu";

struct RoutineRow {
    std::string_view names; // each between spaces
    float floats;
    float integers;
    float doubles = 0;
    float specials = 0;
    float shuffles = 0;
    Effect effect = Effect::None;
    float reciprocal = 0;
};

// The instructions on the usual path through each. Their sums follow the issue slots that each took on an H100, built
// by nvcc 13. The processor's divisions and conversions come under the names that driver/machine_code_*.cpp give.
constexpr RoutineRow routineRows[]{
    {" fminf fmaxf fmaf fabsf copysignf ", 1, 0},
    {" fmin fmax ", 0, 3, 1},
    {" fma fabs copysign __dadd_rn __dsub_rn __dmul_rn __fma_rn ", 0, 0, 1},
    {" convertf floorf ceilf truncf rintf nearbyintf lrintf llrintf __float2int_rn __float2int_rz __float2int_rd "
     "__float2int_ru __float2uint_rn __float2uint_rz __popc __popcountdi2 ",
        0, 0, 0, 1},
    {" __clz __ffs __brev __popcll ", 0, 1, 0, 1},
    {" convert floor ceil trunc rint nearbyint lrint llrint __double2int_rn __double2float_rn ", 0, 0, 0.5F, 1},
    {" roundf lroundf llroundf modff ", 2, 1, 0, 1},
    {" round lround llround modf ", 0, 2, 1, 1},
    {" dividei ", 0, 12, 0, 1, 0, Effect::None, 12},
    {" dividel ", 0, 28, 0, 3},
    {" dividef fdividef __fdiv_rn __frcp_rn ", 7, 5, 0, 1},
    {" sqrtf __fsqrt_rn ", 5, 6, 0, 1},
    {" rsqrtf __frsqrt_rn exp2f ", 3, 0, 0, 1},
    {" __expf __exp10f __logf __log2f __log10f __fdividef ", 4, 0, 0, 1},
    {" __sinf __cosf __tanhf ", 1, 0, 0, 1},
    {" __sincosf ", 1, 0, 0, 2},
    {" __powf __tanf ", 6, 0, 0, 2},
    {" expf exp10f ", 7, 1, 0, 1},
    {" logf log2f log10f log1pf expm1f ", 20, 5},
    {" sinf cosf sinpif cospif ", 17, 9, 0, 1},
    {" sincosf sincospif tanf ", 20, 10, 0, 1},
    {" tanhf sinhf coshf cbrtf rcbrtf ", 14, 2, 0, 2},
    {" erff asinf acosf atanf hypotf rhypotf norm3df rnorm3df norm4df rnorm4df ", 20, 4, 0, 1},
    {" erfcf normcdff erfinvf erfcinvf normcdfinvf atan2f asinhf acoshf atanhf ", 36, 8, 0, 3},
    {" fmodf remainderf ", 16, 14, 0, 2},
    {" powf lgammaf tgammaf ", 62, 24, 0, 2},
    {" ldexpf scalbnf frexpf ilogbf logbf nextafterf fdimf ", 4, 4},
    {" divide __ddiv_rn __drcp_rn sqrt __dsqrt_rn ", 6, 10, 9, 1},
    {" rsqrt ", 2, 10, 5, 1},
    {" exp exp2 exp10 expm1 ", 2, 24, 15},
    {" sin cos sinpi cospi ", 16, 24, 16, 2},
    {" sincos sincospi tan tanh sinh cosh cbrt hypot ", 20, 36, 24, 2},
    {" log log2 log10 log1p atan asin acos ", 26, 40, 32, 1},
    {" erf erfc normcdf erfinv erfcinv normcdfinv atan2 ", 20, 52, 52, 2},
    {" pow lgamma tgamma ", 70, 100, 85, 2},
    {" fmod remainder ", 40, 70, 12},
    {" ldexp scalbn frexp ilogb logb nextafter fdim ", 0, 8, 2},
    {" __shfl_sync __shfl_up_sync __shfl_down_sync __shfl_xor_sync __shfl __shfl_up __shfl_down __shfl_xor "
     "__reduce_add_sync __reduce_min_sync __reduce_max_sync __match_any_sync waitForLanes ",
        0, 0, 0, 0, 1},
    {" waitAtBarrier voteAtBarrier arriveAtNamedBarrier waitForTile ", 0, 0, 0, 1, 0, Effect::Barrier},
    {" fence ", 0, 2, 0, 0, 0, Effect::Fence},
    {" atomicUpdate atomicAddNarrow atomicCompareAndSwap updateWord compareAndSwapWord loadWord loadVolatile ", 0, 1, 0,
        0, 0, Effect::Atomic},
    {" tex1Dfetch tex1D tex2D tex3D tex1DLayered tex2DLayered tex2Dgather ", 0, 1, 0, 0, 0, Effect::Fetch},
    {" countTensorStep ", 1, 0, 0, 0, 0, Effect::Tensor},
    {" assumeNoAliasing ", 0, 0, 0, 0, 0, Effect::NoAliasing},
    {" assumeVectors ", 0, 0, 0, 0, 0, Effect::Vectors},
    {" philox ", 0, 90},
    {" boxMullerf ", 36, 10, 0, 3},
    {" boxMuller poissonTrial ", 50, 80, 64, 4},
    {" countJumpMatrix ", 1, 1900, 0, 0, 500},
    {" builtIn laneIndex ", 0, 0.7F},
    {" converge copyAsync commitCopies waitForCopies storeVolatile extractField insertField permuteBytes dotOfBytes "
     "fuse encode decode toSharedAddress fromSharedAddress surfaceElement yieldThread ",
        0, 1},
    // A GPU needs none of these, or does their work in registers.
    {" warpResult meetForCall workForWarp jumped dynamicSharedMemory isLaunchCooperative checkAlignment "
     "checkChildPointer shuffleSource "
     "isInShared "
     "isInLocal registerVariable processorCount processorIndex dynamicSharedBytes __cxa_guard_acquire "
     "__cxa_guard_release __tls_init __tsan_vptr_update __tsan_memset memset copyMemory ",
        0, 0},
};

// A function's own name, if it is in no namespace or in the emulator's. `rest` gets what follows it.
std::string_view plainName(std::string_view symbol, std::string_view& rest)
{
    if (symbol.substr(0, 2) != "_Z")
        return symbol.substr(0, symbol.find('.'));
    const bool isNested = symbol.substr(0, emulatorPrefix.size()) == emulatorPrefix;
    rest = symbol.substr(isNested || symbol[2] == 'L' ? 3 : 2);
    std::string_view name;
    while ((isNested || name.empty()) && !rest.empty() && std::isdigit(static_cast<unsigned char>(rest[0])) != 0) {
        std::size_t length = 0;
        const char* const word = std::from_chars(rest.data(), rest.data() + rest.size(), length).ptr;
        rest.remove_prefix(static_cast<std::size_t>(word - rest.data()));
        name = rest.substr(0, length);
        rest.remove_prefix(name.size());
    }
    return name;
}

std::optional<Routine> listed(const std::string& name)
{
    for (const RoutineRow& row : routineRows)
        if (row.names.find(' ' + name + ' ') != std::string_view::npos)
            return Routine{
                row.floats, row.integers, row.doubles, row.specials, row.shuffles, row.effect, row.reciprocal};
    return std::nullopt;
}

// As the program would write it.
std::string nameToShow(const std::string& name)
{
    constexpr std::pair<std::string_view, const char*> names[]{{"", "(*pointer)()"}, {"deviceClock", "clock"},
        {"waitAtGridBarrier", "grid.sync"}, {"launch", "kernel<<<>>>"}, {"Launch", "kernel<<<>>>"}, {"puts", "printf"},
        {"putchar", "printf"}};
    for (const auto& [inner, shown] : names)
        if (inner == name)
            return shown;
    return name;
}

} // namespace

Routine routineNamed(std::string_view symbol, bool isIntrinsic)
{
    std::string_view parameters;
    const std::string name(plainName(symbol, parameters));
    const bool takesFloat = parameters.substr(0, 1) == "f" || parameters.substr(0, 2) == "Ef";
    if (name == "jumped" && symbol.find("Mrg") != std::string_view::npos) // only XORWOW's work is counted
        return {0, 0, 0, 0, 0, Effect::None, 0, "curand_init"};
    const bool isProgramsOwn = !isIntrinsic && symbol.find(".checked") != std::string_view::npos;
    if (const auto routine = takesFloat && listed(name + 'f') ? listed(name + 'f') : listed(name);
        routine && !isProgramsOwn)
        return *routine;
    if (isIntrinsic)
        return {1};
    if (isProgramsOwn || (symbol.substr(0, 2) == "_Z" && symbol.find(emulatorPrefix) != 0)) // it has hooks of its own
        return {0, 6};
    Routine routine;
    routine.unknown = nameToShow(name);
    return routine;
}

} // namespace warpdesk_emu::estimates
