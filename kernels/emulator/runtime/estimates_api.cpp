// SPDX-License-Identifier: MIT
#include "emu/estimates.h"

#include "runtime/api_call.h"

namespace warpdesk_emu {

const char* estimatedCardName()
{
    return timeline != nullptr ? timeline->properties().name.c_str() : nullptr;
}

void beginEstimate(bool emptiesCaches)
{
    const DeviceLock lock;
    if (timeline != nullptr)
        timeline->beginEstimate(emptiesCaches);
}

EstimatedTime endEstimate()
{
    const DeviceLock lock;
    return timeline != nullptr ? timeline->endEstimate() : EstimatedTime{0, 0, 1, 1, nullptr, "a program with no card"};
}

bool writesTrace()
{
    return timeline != nullptr && timeline->writesTrace();
}

void beginTracedStep()
{
    if (writesTrace())
        timeline->beginStep();
}

void endTracedStep(const char* series)
{
    if (writesTrace())
        timeline->endStep(series);
}

} // namespace warpdesk_emu
