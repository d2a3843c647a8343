// SPDX-License-Identifier: MIT
#pragma once

#include "harness/comparison.h"
#include "harness/gpu/handles.cuh"
#include "harness/random.h"

#include <limits>

// The part of a Comparison that needs CUDA's types.
namespace bench {

// What goes between <<< and >>>.
struct Launch {
    dim3 grid;
    dim3 block;
    std::size_t sharedBytes = 0;
};

// Enough blocks for one thread per item in each dimension, rounded up.
[[nodiscard]] inline dim3 gridFor(dim3 block, std::size_t x, std::size_t y = 1, std::size_t z = 1)
{
    return {blocksFor(x, block.x), blocksFor(y, block.y), blocksFor(z, block.z)};
}

inline dim3 Comparison::block(unsigned x, unsigned y, unsigned z)
{
    const Block chosen = chooseBlock({x, y, z});
    return {chosen[0], chosen[1], chosen[2]};
}

template <typename T>
[[nodiscard]] T* onDevice(const Buffer<T>* array)
{
    return array->device();
}

template <typename Argument, typename = void>
inline constexpr bool isBuffer = false;
template <typename Argument>
inline constexpr bool isBuffer<Argument, std::void_t<decltype(onDevice(std::declval<const Argument*>()))>> = true;

template <typename Parameter, typename Argument>
[[nodiscard]] Parameter asParameter(const Argument& argument)
{
    if constexpr (isBuffer<Argument>)
        return argument.device();
    else
        return static_cast<Parameter>(argument);
}

template <typename... Parameters>
struct Launcher {
    [[nodiscard]] static Action of(void (*function)(Parameters...), Launch launch, Parameters... values)
    {
        return [=] {
            constexpr std::size_t sharedWithoutAsking = 48 << 10;
            if (launch.sharedBytes > sharedWithoutAsking) // if this is refused, so is the launch
                cudaFuncSetAttribute(
                    function, cudaFuncAttributeMaxDynamicSharedMemorySize, static_cast<int>(launch.sharedBytes));
            function<<<launch.grid, launch.block, launch.sharedBytes>>>(values...);
        };
    }
};

template <typename... Parameters, typename... Arguments>
Variant& Comparison::kernel(
    Name name, void (*function)(Parameters...), const Launch& launch, const Arguments&... arguments)
{
    static_assert(
        sizeof...(Parameters) == sizeof...(Arguments), "give one argument for each of the kernel's parameters");
    const unsigned threads = launch.block.x * launch.block.y * launch.block.z;
    return kernel(std::move(name), Launcher<Parameters...>::of(function, launch, asParameter<Parameters>(arguments)...))
        .occupancyOf(function, shapeOf(threads, launch.sharedBytes));
}

} // namespace bench
