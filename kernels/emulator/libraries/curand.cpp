// SPDX-License-Identifier: MIT
// cuRAND's host interface. A generator deals its output round among many subsequences, in the order that a GPU does.
#include "curand_kernel.h"
#include "libraries/operands.h"
#include "runtime/api_call.h"
#include "runtime/failures.h"
#include "runtime/handles.h"

#include <array>
#include <variant>

using namespace warpdesk_emu;
using rng::Count;

namespace {

// Each subsequence in turn gives one number, or one pair of normal ones. Philox gives four, so a call may end within a
// turn. The next then takes that turn again, and drops what was given.
template <typename State>
struct Lanes {
    static constexpr Count leastPerTurn = rng::isPhilox<State> ? 4 : 1;

    Lanes(Count count, Count seed, Count offset)
        : states(count)
        , next(offset / leastPerTurn % count)
        , given(offset % leastPerTurn)
    {
        for (Count i = 0; i < count; ++i)
            curand_init(seed, i, (offset / leastPerTurn / count + (i < next ? 1 : 0)) * leastPerTurn, &states[i]);
    }

    template <typename Value, typename Draw>
    void fill(Value* output, Count count, Draw draw)
    {
        for (const Value* end = output + count; output != end; ++turns) {
            const State before = states[next];
            for (Count drawn = 0; drawn < leastPerTurn;) {
                for (const Value value : draw(&states[next])) {
                    if (drawn++ < given)
                        continue;
                    if (output == end) {
                        states[next] = before;
                        return;
                    }
                    *output++ = value;
                    ++given;
                }
            }
            given = 0;
            next = next + 1 == states.size() ? 0 : next + 1;
        }
    }

    std::vector<State> states;
    Count next;
    Count given;
    Count turns = 0;
};

using Source = std::variant<Lanes<curandStatePhilox4_32_10>, Lanes<curandStateXORWOW>, Lanes<curandStateMRG32k3a>>;

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): CUDA's name
struct curandGenerator_st {
    curandRngType_t type;
    bool isOnHost;
    cudaStream_t stream = nullptr;
    Count seed = 0;
    Count offset = 0;
    curandOrdering_t ordering = CURAND_ORDERING_PSEUDO_DEFAULT;
    std::shared_ptr<Source> source = {}; // made at the first use of these settings; a graph may outlive it
};

namespace {

using Generator = curandGenerator_st;

Source sourceOf(const Generator& generator)
{
    if (generator.type == CURAND_RNG_PSEUDO_PHILOX4_32_10)
        return Lanes<curandStatePhilox4_32_10>(65536, generator.seed, generator.offset);
    if (generator.type == CURAND_RNG_PSEUDO_XORWOW)
        return Lanes<curandStateXORWOW>(4096, generator.seed, generator.offset);
    return Lanes<curandStateMRG32k3a>(
        generator.ordering == CURAND_ORDERING_PSEUDO_LEGACY ? 4096 : 81920, generator.seed, generator.offset);
}

curandStatus_t create(curandGenerator_t* generator, curandRngType_t type, bool isOnHost)
{
    const DeviceLock lock;
    if (type == CURAND_RNG_PSEUDO_MTGP32 || type == CURAND_RNG_PSEUDO_MT19937)
        refuse("cuRAND's Mersenne Twister generators");
    if (type >= CURAND_RNG_QUASI_DEFAULT && type <= CURAND_RNG_QUASI_SCRAMBLED_SOBOL64)
        refuse("cuRAND's quasi-random generators");
    if (type == CURAND_RNG_PSEUDO_DEFAULT)
        type = CURAND_RNG_PSEUDO_XORWOW;
    if (type != CURAND_RNG_PSEUDO_XORWOW && type != CURAND_RNG_PSEUDO_MRG32K3A
        && type != CURAND_RNG_PSEUDO_PHILOX4_32_10)
        return CURAND_STATUS_TYPE_ERROR;
    if (generator == nullptr)
        return CURAND_STATUS_NOT_INITIALIZED;
    *generator = handles<Generator>().add({type, isOnHost});
    return CURAND_STATUS_SUCCESS;
}

template <typename Body>
curandStatus_t with(curandGenerator_t generator, Body body)
{
    const DeviceLock lock;
    return exists(generator) ? body() : CURAND_STATUS_NOT_INITIALIZED;
}

// Only a change makes new states, and even those go on from the offset that has been reached.
template <typename Value>
curandStatus_t set(curandGenerator_t generator, Value Generator::*setting, Value value)
{
    return with(generator, [&] {
        if (std::exchange(generator->*setting, value) != value && generator->source) {
            generator->offset += std::visit([](const auto& lanes) { return lanes.turns; }, *generator->source);
            generator->source.reset();
        }
        return CURAND_STATUS_SUCCESS;
    });
}

// draw(state) gives an array of one or two values.
template <typename Value, typename Draw>
curandStatus_t generate(const char* function, curandGenerator_t generator, Value* output, Count count, Draw draw)
{
    const ApiCall call(function);
    return with(generator, [&] {
        constexpr Count atOnce = std::tuple_size_v<std::invoke_result_t<Draw, curandStateXORWOW*>>;
        if (count % atOnce != 0 && generator->type != CURAND_RNG_PSEUDO_PHILOX4_32_10)
            return CURAND_STATUS_LENGTH_NOT_MULTIPLE;
        curandGenerateSeeds(generator);
        const auto fill = [=, source = generator->source] {
            std::visit([&](auto& lanes) { lanes.fill(output, count, draw); }, *source);
        };
        if (generator->isOnHost) {
            requireHostMemory(function, "output", output);
            fill();
            return CURAND_STATUS_SUCCESS;
        }
        if (fault() != cudaSuccess)
            return CURAND_STATUS_PREEXISTING_FAILURE;
        const cudaError_t error = submitCall(function, generator->stream, [=](Operands& operands) {
            const cudaDataType type = sizeof(Value) == sizeof(double) ? CUDA_R_64F : CUDA_R_32F;
            operands.write("output", {addressOf(output), type, static_cast<Index>(count)});
            fill();
        });
        return error == cudaSuccess ? CURAND_STATUS_SUCCESS : CURAND_STATUS_LAUNCH_FAILURE;
    });
}

template <typename Real>
curandStatus_t generateNormal(const char* function, curandGenerator_t generator, Real* output, Count count, Real mean,
    Real deviation, bool isLogNormal)
{
    return generate(function, generator, output, count, [=](auto* state) {
        const auto shaped = [&](auto pair) {
            const std::array<Real, 2> values{mean + deviation * pair.x, mean + deviation * pair.y};
            return isLogNormal ? std::array{std::exp(values[0]), std::exp(values[1])} : values;
        };
        if constexpr (std::is_same_v<Real, float>)
            return shaped(curand_normal2(state));
        else
            return shaped(curand_normal2_double(state));
    });
}

// Only those that are ever returned here.
const char* nameOf(curandStatus_t status)
{
    switch (status) {
    case CURAND_STATUS_NOT_INITIALIZED:
        return "CURAND_STATUS_NOT_INITIALIZED";
    case CURAND_STATUS_TYPE_ERROR:
        return "CURAND_STATUS_TYPE_ERROR";
    case CURAND_STATUS_OUT_OF_RANGE:
        return "CURAND_STATUS_OUT_OF_RANGE";
    case CURAND_STATUS_LENGTH_NOT_MULTIPLE:
        return "CURAND_STATUS_LENGTH_NOT_MULTIPLE";
    case CURAND_STATUS_LAUNCH_FAILURE:
        return "CURAND_STATUS_LAUNCH_FAILURE";
    case CURAND_STATUS_PREEXISTING_FAILURE:
        return "CURAND_STATUS_PREEXISTING_FAILURE";
    default:
        return "CURAND_STATUS_INTERNAL_ERROR";
    }
}

} // namespace

curandStatus_t warpdesk_emu::operator,(curandStatus_t status, Discarded discarded)
{
    if (status != CURAND_STATUS_SUCCESS)
        noteStatusLost(discarded.call, nameOf(status));
    return status;
}

curandStatus_t curandCreateGenerator(curandGenerator_t* generator, curandRngType_t type)
{
    return create(generator, type, false);
}

curandStatus_t curandCreateGeneratorHost(curandGenerator_t* generator, curandRngType_t type)
{
    return create(generator, type, true);
}

curandStatus_t curandDestroyGenerator(curandGenerator_t generator)
{
    return with(generator, [&] {
        if (!generator->isOnHost && generator->source)
            waitForDevice(); // the real one frees its states, which waits
        handles<Generator>().destroy(generator);
        return CURAND_STATUS_SUCCESS;
    });
}

curandStatus_t curandGetVersion(int* version)
{
    return give(version, CURAND_VERSION) == cudaSuccess ? CURAND_STATUS_SUCCESS : CURAND_STATUS_OUT_OF_RANGE;
}

curandStatus_t curandSetStream(curandGenerator_t generator, cudaStream_t stream)
{
    return with(generator, [&] {
        generator->stream = stream;
        return CURAND_STATUS_SUCCESS;
    });
}

curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t generator, unsigned long long seed)
{
    return set(generator, &Generator::seed, seed);
}

curandStatus_t curandSetGeneratorOffset(curandGenerator_t generator, unsigned long long offset)
{
    return with(generator, [&] {
        generator->offset = offset;
        generator->source.reset();
        return CURAND_STATUS_SUCCESS;
    });
}

curandStatus_t curandSetGeneratorOrdering(curandGenerator_t generator, curandOrdering_t ordering)
{
    return with(generator, [&] {
        if (ordering == CURAND_ORDERING_PSEUDO_SEEDED && generator->type == CURAND_RNG_PSEUDO_XORWOW)
            refuse("CURAND_ORDERING_PSEUDO_SEEDED");
        const bool isKnown = ordering >= CURAND_ORDERING_PSEUDO_BEST && ordering <= CURAND_ORDERING_PSEUDO_DYNAMIC;
        return isKnown && ordering != CURAND_ORDERING_PSEUDO_SEEDED ? set(generator, &Generator::ordering, ordering)
                                                                    : CURAND_STATUS_OUT_OF_RANGE;
    });
}

// This and curandGenerateLongLong are for quasi-random generators alone.
curandStatus_t curandSetQuasiRandomGeneratorDimensions(curandGenerator_t generator, unsigned)
{
    return with(generator, [] { return CURAND_STATUS_TYPE_ERROR; });
}

curandStatus_t curandGenerateLongLong(curandGenerator_t generator, unsigned long long*, size_t)
{
    return with(generator, [] { return CURAND_STATUS_TYPE_ERROR; });
}

curandStatus_t curandGenerateSeeds(curandGenerator_t generator)
{
    return with(generator, [&] {
        if (!generator->source)
            generator->source = std::make_shared<Source>(sourceOf(*generator));
        return CURAND_STATUS_SUCCESS;
    });
}

curandStatus_t curandGenerate(curandGenerator_t generator, unsigned* output, size_t count)
{
    return generate("curandGenerate", generator, output, count, [](auto* state) { return std::array{curand(state)}; });
}

curandStatus_t curandGenerateUniform(curandGenerator_t generator, float* output, size_t count)
{
    return generate("curandGenerateUniform", generator, output, count,
        [](auto* state) { return std::array{curand_uniform(state)}; });
}

curandStatus_t curandGenerateUniformDouble(curandGenerator_t generator, double* output, size_t count)
{
    return generate("curandGenerateUniformDouble", generator, output, count,
        [](auto* state) { return std::array{rng::fineUniform(state)}; });
}

curandStatus_t curandGenerateNormal(
    curandGenerator_t generator, float* output, size_t count, float mean, float deviation)
{
    return generateNormal("curandGenerateNormal", generator, output, count, mean, deviation, false);
}

curandStatus_t curandGenerateNormalDouble(
    curandGenerator_t generator, double* output, size_t count, double mean, double deviation)
{
    return generateNormal("curandGenerateNormalDouble", generator, output, count, mean, deviation, false);
}

curandStatus_t curandGenerateLogNormal(
    curandGenerator_t generator, float* output, size_t count, float mean, float deviation)
{
    return generateNormal("curandGenerateLogNormal", generator, output, count, mean, deviation, true);
}

curandStatus_t curandGenerateLogNormalDouble(
    curandGenerator_t generator, double* output, size_t count, double mean, double deviation)
{
    return generateNormal("curandGenerateLogNormalDouble", generator, output, count, mean, deviation, true);
}

// Each number takes one from the sequence, as on a GPU. Here that seeds a generator of its own.
curandStatus_t curandGeneratePoisson(curandGenerator_t generator, unsigned* output, size_t count, double lambda)
{
    if (!(lambda > 0 && lambda <= 400000))
        return with(generator, [] { return CURAND_STATUS_OUT_OF_RANGE; });
    return generate("curandGeneratePoisson", generator, output, count, [=](auto* state) {
        curandStatePhilox4_32_10 own;
        curand_init(curand(state), 0, 0, &own);
        return std::array{curand_poisson(&own, lambda)};
    });
}
