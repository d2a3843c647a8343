#pragma once

#include "core/job/progress.h"
#include "core/tune/tune_request.h"
#include "core/tune/tuning.h"

namespace warpdesk {

struct SearchRequest {
    TuneRequest asked;
    Profiles resolved;
    Tuning start; // with its space, its conditions and its notes
    std::function<void(const Tuning& soFar)> onChange;
    std::function<void(const Progress& progress)> onProgress;
};

// Tries settings until all have been or the budget is spent, and then picks the best. It blocks, and
// QThread::requestInterruption() cancels it. A blocker among the result's Findings means that it failed.
[[nodiscard]] Tuning searchSettings(const SearchRequest& request);

} // namespace warpdesk
