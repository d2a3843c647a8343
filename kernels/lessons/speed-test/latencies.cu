// SPDX-License-Identifier: MIT
// One thread, whose every step waits for the step before it.
#include "probe.cuh"
#include "speed_test.h"

namespace speed_test {

using namespace bench;

// An address in global memory. A chain of these needs no arithmetic between its loads.
using Link = unsigned long long;

constexpr unsigned linksPerLine = 128 / sizeof(Link);

template <bool skipsL1>
__global__ void followLinks(const Link* first, unsigned steps, unsigned* end)
{
    const Link* link = first;
    for (unsigned step = 0; step < steps; ++step)
        link = reinterpret_cast<const Link*>(skipsL1 ? __ldcg(link) : __ldca(link));
    *end = static_cast<unsigned>(link - first);
}

__global__ void followOffsets(unsigned length, unsigned steps, unsigned* end)
{
    __shared__ unsigned offsets[32];
    for (unsigned i = 0; i < length; ++i)
        offsets[i] = (i + 1) % length * sizeof(unsigned);
    unsigned offset = 0;
    for (unsigned step = 0; step < steps; ++step)
        offset = *reinterpret_cast<const unsigned*>(reinterpret_cast<const char*>(offsets) + offset);
    *end = offset / sizeof(unsigned);
}

__global__ void chainDoubles(double one, unsigned rounds, double* end)
{
    double value = 0;
    for (unsigned round = 0; round < rounds; ++round) {
#ifdef __CUDA_ARCH__
#pragma unroll
#endif
        for (int link = 0; link < 64; ++link)
            value = fma(value, one, one);
    }
    *end = value;
}

struct Ring {
    unsigned links;
    unsigned linesApart;
    unsigned steps;
};

template <bool skipsL1>
void measureLoadLatency(const Trial& trial, Timer& timer, const char* series, Ring ring, const Action& prepare = {})
{
    const unsigned gap = ring.linesApart * linksPerLine;
    DeviceArray<Link> links(std::size_t{ring.links} * gap);
    HostArray<Link> onHost(links.size());
    std::fill_n(onHost.data(), onHost.size(), Link{0});
    for (unsigned i = 0; i < ring.links; ++i)
        onHost[i * gap] = reinterpret_cast<Link>(links.data() + (i + 1) % ring.links * gap);
    links.upload(onHost);

    Answers<unsigned> end(1, ring.steps % ring.links * gap);
    Step step = end.step(
        series, timer, ring.steps, [&] { followLinks<skipsL1><<<1, 1>>>(links.data(), ring.steps, end.data()); });
    step.prepare = prepare;
    trial.measure({step});
}

void measureLatencies(const Trial& trial)
{
    KernelTimer events;
    // The first lap misses the caches, so a ring that should hit them is short, and is followed many times.
    const unsigned steps = onCard(1U << 16, 64) + 1;
    measureLoadLatency<false>(trial, events, "l1-latency", {8, 1, steps});
    measureLoadLatency<true>(trial, events, "l2-latency", {128, 3, steps / 2});
    // No link is read twice. The timer's one flush could leave some in the L2 from the sample before.
    L2Flush secondFlush;
    const unsigned links = onCard(2048, 8);
    measureLoadLatency<true>(trial, events, "memory-latency", {links, 17, links - 1}, [&] { secondFlush.run(); });

    Answers<unsigned> end(1, steps % 32);
    trial.measure({end.step("shared-latency", events, steps, [&] { followOffsets<<<1, 1>>>(32, steps, end.data()); })});

    const unsigned rounds = onCard(2048, 2);
    Answers<double> sum(1, 64.0 * rounds);
    trial.measure(
        {sum.step("fp64-latency", events, 64.0 * rounds, [&] { chainDoubles<<<1, 1>>>(1, rounds, sum.data()); })});
}

} // namespace speed_test
