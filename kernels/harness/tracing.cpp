// SPDX-License-Identifier: MIT
#include "harness/tracing.h"

#include "harness/device.h"
#include "harness/platform.h"

#include <cstdlib>

namespace bench {
namespace {

using StepMarker = void (*)(const char* series, std::int64_t startNanoseconds, std::int64_t endNanoseconds);

StepMarker stepMarker()
{
    static const auto marker = [] {
        const char* tracer = std::getenv("CUDA_INJECTION64_PATH");
        const bool isOurs = tracer != nullptr && std::getenv("WARPDESK_TRACE_FOLDER") != nullptr;
        void* library = isOurs ? openLibrary({tracer}) : nullptr;
        return reinterpret_cast<StepMarker>(library != nullptr ? findSymbol(library, "warpdeskTraceStep") : nullptr);
    }();
    return marker;
}

bool isTraceEstimated()
{
    return isEmulated() && gpu().estimatesTrace();
}

std::int64_t steadyNanoseconds()
{
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace

bool isTraced()
{
    return isTraceEstimated() || stepMarker() != nullptr;
}

void traceStep(const std::string& series, const Action& work)
{
    if (isTraceEstimated()) {
        gpu().traceEstimatedStep(series, work);
        return;
    }
    const std::int64_t start = steadyNanoseconds();
    work();
    stepMarker()(series.c_str(), start, steadyNanoseconds());
}

} // namespace bench
