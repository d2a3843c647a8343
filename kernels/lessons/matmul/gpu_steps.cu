// SPDX-License-Identifier: MIT
#include "matmul.h"

#include "harness/gpu/ceilings.cuh"

#include "cublas_peer.cuh"
#include "double_buffered.cuh"
#include "register_tiles.cuh"
#include "shared_tiles.cuh"
#include "textbook.cuh"
#include "wide_accesses.cuh"

namespace matmul {

using namespace bench;

void measureOnGpu(const Trial& trial, HostData& host)
{
    DeviceArray<float> a(host.a.size()), b(host.b.size()), c(host.c.size());
    const Task task{a.data(), b.data(), c.data(), static_cast<unsigned>(trial.size())};
    const dim3 block(32, trial.blockSize() / 32);
    const Action upload = [&] {
        a.upload(host.a);
        b.upload(host.b);
    };
    const Action tuned = [&] { launchDoubleBuffered(task); };
    // Both a and b are read once for each tile along a side, and c is written once.
    const auto bytesWithTilesOf
        = [&](unsigned tile) { return (2.0 * blocksFor(task.side, tile) + 1) * static_cast<double>(c.bytes()); };

    upload();
    KernelTimer events;
    DeviceCheck<float> check(c, host.c, host.expected, host.tolerance);
    trial.measure({
        {"textbook", events, check, {[&] { launchTextbook(task, block); }}, {}, bytesWithTilesOf(1)},
        {"shared-tiles", events, check, {[&] { launchSharedTiles(task); }}, {}, bytesWithTilesOf(sharedTile)},
    });
    trial.measure({
        {"register-tiles", events, check, {[&] { launchRegisterTiles(task); }}, {}, bytesWithTilesOf(registerTile)},
        {"wide-accesses", events, check, {[&] { launchWideAccesses(task); }}, {}, bytesWithTilesOf(blockTile)},
        {"double-buffered", events, check, {tuned}, {}, bytesWithTilesOf(blockTile)},
        {"cublas", events, check, {[&] { launchCublas(task); }}},
    });

    RoundTripTimer hostClock;
    RoundTripCheck<float> onHost({&a, &b, &c}, host.c, host.expected, host.tolerance);
    trial.measure({{"with-copies", hostClock, onHost, {tuned, upload, [&] { c.download(host.c); }}}});
}

void surveyGpu()
{
    surveyCeilings();
    surveyOccupancy("textbook", multiplyTextbook);
    surveyOccupancy("shared-tiles", multiplySharedTiles, {sharedTile * sharedTile});
    surveyOccupancy("register-tiles", multiplyRegisterTiles, {256});
    surveyOccupancy("wide-accesses", multiplyWide<Edges::None>, {threads});
    surveyOccupancy("double-buffered", multiplyDoubleBuffered<Edges::None>, {threads});
}

} // namespace matmul
