// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// How the harness asks what a card would take over some work. Only a program built with --emu-estimate can tell.
namespace warpdesk_emu {

// Null unless the program was given a card.
const char* estimatedCardName();

struct EstimatedTime {
    // From the first of the work on the GPU to the last, as if all of it had been queued beforehand
    double gpuSeconds;
    // On the host's clock, with the calls and a final wait, but with none of the host's own code
    double roundTripSeconds;
    // The range, as factors of either
    double low;
    double high;
    const char* limiter; // of the costliest kernel, or null if there was none
    const char* unknown; // what the model has no rate for, or null. Then the rest means nothing
};

void beginEstimate(bool emptiesCaches);
EstimatedTime endEstimate();

// Whether Warpdesk has asked for an estimated Trace. A step is one pass of a series in it.
bool writesTrace();
void beginTracedStep();
void endTracedStep(const char* series);

} // namespace warpdesk_emu
