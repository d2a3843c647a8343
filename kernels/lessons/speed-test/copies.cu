// SPDX-License-Identifier: MIT
#include "speed_test.h"

#include "harness/gpu/device_check.cuh"
#include "harness/gpu/gpu_timers.cuh"
#include "harness/memory.h"
#include "harness/random.h"

namespace speed_test {

using namespace bench;

__global__ void copyQuads(const uint4* from, uint4* to, std::size_t count)
{
    const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    if (i < count)
        to[i] = from[i];
}

// Halves a copy until two of it fit on each side, but not so far that its fixed cost would hide the speed.
std::size_t lengthThatFits(std::size_t length)
{
    constexpr std::size_t shortest = 8 << 20;
    const auto fits = [](double bytes) { return bytes <= std::min(spareHostBytes(), spareDeviceBytes(bytes)); };
    while (length / 2 >= shortest && !fits(2.0 * static_cast<double>(length)))
        length /= 2;
    return length;
}

void measureCopies(const Trial& trial)
{
    const std::size_t length = lengthThatFits(trial.size());
    const Demand demand{2.0 * static_cast<double>(length), 2.0 * static_cast<double>(length)};
    if (!fitsHost(length, demand) || !fitsDevice(length, demand))
        return;
    if (length < trial.size())
        reportProblem({"copies-shortened", {std::to_string(length), std::to_string(trial.size())}});
    const std::size_t quads = (length + 15) / 16;
    HostArray<std::uint8_t> original(16 * quads), copy(16 * quads);
    DeviceArray<std::uint8_t> source(original.size()), target(original.size());
    fillRandomBytes(original, 1);
    source.upload(original);
    const auto bytes = static_cast<double>(original.size());

    KernelTimer events;
    DeviceCheck<std::uint8_t> arrived(target, copy, original);
    const Action byKernel = [&] {
        copyQuads<<<blocksFor(quads, 256), 256>>>(
            reinterpret_cast<const uint4*>(source.data()), reinterpret_cast<uint4*>(target.data()), quads);
    };
    const Action byMemcpy
        = [&] { CUDA_CHECK(cudaMemcpyAsync(target.data(), source.data(), source.bytes(), cudaMemcpyDeviceToDevice)); };
    trial.measure({
        {"device-copy", events, arrived, {byKernel}, 2 * bytes},
        {"device-memcpy", events, arrived, {byMemcpy}, 2 * bytes},
    });

    RoundTripTimer hostClock;
    HostCheck<std::uint8_t> returned(copy, original);
    const auto measureEachWay = [&](const std::string& memory) {
        trial.measure({{memory + "-up", hostClock, arrived, {[&] { target.upload(original); }}, bytes}});
        trial.measure({{memory + "-down", hostClock, returned, {[&] { source.download(copy); }}, bytes}});
    };
    measureEachWay("pageable");
    const auto pins = {gpu().pin(original.data(), original.bytes()), gpu().pin(copy.data(), copy.bytes())};
    measureEachWay("pinned");
}

} // namespace speed_test
