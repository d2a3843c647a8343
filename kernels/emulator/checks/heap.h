// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/trace.h"

#include <optional>

// What malloc and new give: the host's blocks, to check a copy's length, and a kernel's, which are device memory.
namespace warpdesk_emu::checks {

struct HostBlock {
    Span span;
    Trace madeAt;
};

[[nodiscard]] std::optional<HostBlock> findHostBlock(Address address);

} // namespace warpdesk_emu::checks
