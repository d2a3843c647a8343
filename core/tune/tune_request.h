#pragma once

#include "core/tune/search_space.h"
#include "core/work/work_request.h"

namespace warpdesk {

inline constexpr std::chrono::seconds defaultTuningBudget{300};

// What the user asks of a search.
struct TuneOptions {
    SearchSpace space;
    QString size = {}; // to time at, as typed: a count, or a shape such as 512x512x64. Empty for the largest default
    QString kernel = {}; // a series id. Empty for the benchmark's last kernel
    std::chrono::milliseconds budget = defaultTuningBudget; // after this, no more settings are begun
    bool startsAfresh = false; // and does not go on from a search that was cut short

    static void fields(auto& self, auto&& field)
    {
        field("space", self.space);
        field("size", self.size);
        field("kernel", self.kernel);
        field("budget", self.budget);
        field("startsAfresh", self.startsAfresh);
    }
};

// The request for a Run of the project, which decides where the work runs and with which Profile, and what to vary.
struct TuneRequest : WorkRequest {
    TuneOptions tuning = {};

    static void fields(auto& self, auto&& field)
    {
        WorkRequest::fields(self, field);
        field("tuning", self.tuning);
    }
};

// Throws InputError for what can be told to be wrong before anything is built, such as a project that is no benchmark
// or a name that its code never mentions.
void requireTunable(const Project& project, const TuneOptions& options);

} // namespace warpdesk
