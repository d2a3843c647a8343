// SPDX-License-Identifier: MIT
#pragma once

#include "emu/ptx.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"

#include <array>

// A call that all 32 lanes make together. They meet once, and the first to go on does the work of them all.
namespace warpdesk_emu {

using ptx::threadInBlock;

// A lane's part in it, on that lane's stack.
struct WarpCall {
    enum class Kind : unsigned char { Multiply, LoadFragment, StoreFragment, LoadRows, StoreRows, Transpose };
    enum class Stage : unsigned char { Waiting, EachAccesses, Done };

    Site site;
    Kind kind;
    Stage stage = Stage::Waiting;
};

using WarpCalls = std::array<WarpCall*, lanesPerWarp>;

template <typename Call>
class WholeWarp {
public:
    explicit WholeWarp(const WarpCalls& calls)
        : m_calls(calls)
    {
    }

    Call& operator[](unsigned lane) const { return *static_cast<Call*>(m_calls[lane]); }
    void reach(WarpCall::Stage stage) const
    {
        for (WarpCall* call : m_calls)
            call->stage = stage;
    }

private:
    WarpCalls m_calls;
};

// Gives the warp's calls to the first lane that goes on, and null to the rest. It stops the program if a lane is
// missing.
[[nodiscard]] const WarpCalls* meetWholeWarp(WarpCall& own);

// `access(call, lane)` is one lane's use of memory, and `before` and `after` take all the lanes. Under the checks each
// lane makes its own accesses, so that a Finding names the right thread, and they meet again afterwards.
template <typename Call, typename Before, typename Access, typename After>
void accessTogether(Call& own, Before before, Access access, After after)
{
    if (const WarpCalls* calls = meetWholeWarp(own)) {
        const WholeWarp<Call> lanes(*calls);
        before(lanes);
        if (checks::isChecking) {
            lanes.reach(WarpCall::Stage::EachAccesses);
        } else {
            for (unsigned lane = 0; lane < lanesPerWarp; ++lane)
                access(lanes[lane], lane);
            after(lanes);
        }
    }
    if (own.stage == WarpCall::Stage::Done)
        return;
    access(own, threadInBlock() % lanesPerWarp);
    if (const WarpCalls* calls = meetWholeWarp(own))
        after(WholeWarp<Call>(*calls));
}

inline void checkAccess(const void* address, std::size_t bytes, checks::Use use, Site site)
{
    if (checks::isChecking)
        checks::access({addressOf(address), bytes}, use, site);
}

} // namespace warpdesk_emu
