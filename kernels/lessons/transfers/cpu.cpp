// SPDX-License-Identifier: MIT
#include "transfers.h"

namespace transfers {

// The same bytes, copied within the host's own memory.
void copyOnOneThread(const Byte* from, Byte* to, std::size_t bytes)
{
    std::memcpy(to, from, bytes);
}

void copyOnAllThreads(const Byte* from, Byte* to, std::size_t bytes)
{
    bench::parallelFor(
        bytes, [=](std::size_t begin, std::size_t end) { copyOnOneThread(from + begin, to + begin, end - begin); });
}

} // namespace transfers
