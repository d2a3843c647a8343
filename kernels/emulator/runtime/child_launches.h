// SPDX-License-Identifier: MIT
#pragma once

#include "emu/launch.h"
#include "runtime/streams.h"
#include "runtime/trace.h"

// Launches from within a kernel. Since CUDA 12 a parent cannot wait for its children, so they may all run after it.
namespace warpdesk_emu {

// A kernel that owns its arguments, copied as bytes.
class KeptKernel {
public:
    explicit KeptKernel(const Kernel& kernel);
    [[nodiscard]] Kernel get() const;

private:
    struct alignas(256) Piece {
        std::array<char, 256> bytes;
    };

    Kernel m_kernel;
    std::vector<Piece> m_arguments;
};

// One of a block's streams, or its grid's cudaStreamTailLaunch or cudaStreamFireAndForget.
struct ChildStream {
    cudaStream_t handle = nullptr;
    bool hasWaitedForEvent = false;
};

// For the running thread.
[[nodiscard]] cudaError_t queueChild(const Kernel& kernel, const Launch& launch, ChildStream stream, Site wrapper);
// Runs a launch of the host's, and then its descendants: depth first, by block, with tail launches after the rest.
void runFamily(const Kernel& kernel, const Launch& launch, Ticket ticket, Site wrapper);
// Whether the host's running launch has had any.
[[nodiscard]] bool familyHasChildren();

// A family's grids are numbered as they begin, from 0.
[[nodiscard]] std::size_t runningRelative();
// From when, by the checks' clock, an earlier grid's accesses may overlap the running one. UINT64_MAX if none may.
[[nodiscard]] std::uint64_t relativeOverlapsFrom(std::size_t earlier);

} // namespace warpdesk_emu
