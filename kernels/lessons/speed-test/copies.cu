// SPDX-License-Identifier: MIT
#include "probe.cuh"
#include "speed_test.h"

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

// The host writes the array before each sample, so the kernel has to fetch every page by a fault.
void measureManagedMemory(const Trial& trial)
{
    const std::size_t quads = lengthThatFits(onCard(64U << 20, 4096)) / sizeof(uint4), bytes = quads * sizeof(uint4);
    const double room = std::min(spareHostBytes() / 3, spareDeviceBytes(3.0 * bytes) / 2);
    if (deviceAttribute(cudaDevAttrConcurrentManagedAccess) == 0 || room < static_cast<double>(bytes))
        return;
    uint4* managed = nullptr;
    if (cudaMallocManaged(&managed, bytes) != cudaSuccess) { // as on some virtual GPUs
        cudaGetLastError();
        return;
    }
    const Owned<uint4*, cudaFree> ownsManaged(managed);
    Answers<std::uint8_t> arrived(bytes, 1);
    KernelTimer events;
    Step step = arrived.step("managed-up", events, 0,
        [&] { copyQuads<<<blocksFor(quads, 256), 256>>>(managed, reinterpret_cast<uint4*>(arrived.data()), quads); });
    step.bytesMoved = step.bytesRequested = static_cast<double>(bytes);
    step.prepare = [&] { std::memset(managed, 1, bytes); };
    trial.measure({step});
}

void measureTinyCopies(const Trial& trial)
{
    constexpr int copies = 100;
    HostArray<int> ones(copies);
    std::fill_n(ones.data(), copies, 1);
    const auto pin = gpu().pin(ones.data(), ones.bytes());
    Answers<int> arrived(copies, 1);
    KernelTimer events;
    trial.measure({arrived.step("tiny-copy", events, copies, [&] {
        for (int i = 0; i < copies; ++i)
            CUDA_CHECK(cudaMemcpyAsync(arrived.data() + i, ones.data() + i, sizeof(int), cudaMemcpyHostToDevice));
    })});
}

} // namespace speed_test
