#pragma once

#include "core/base/json.h"
#include "core/card/limiter.h"

namespace warpdesk {

// The time of each phase of a round trip to the GPU.
struct Phases {
    Seconds upload{};
    Seconds compute{};
    Seconds download{};

    static void fields(auto& self, auto&& field)
    {
        field("uploadSeconds", self.upload);
        field("computeSeconds", self.compute);
        field("downloadSeconds", self.download);
    }
};

// What the emulator expects a card to take over one point of a Run. It is no Timing, so that nothing that compares
// measurements can take it for one.
struct PointEstimate {
    Seconds time{};
    Seconds low{};
    Seconds high{};
    std::optional<Limiter> limiter; // of the costliest kernel, if there is a kernel
    std::optional<Phases> phases;

    static void fields(auto& self, auto&& field)
    {
        field("seconds", self.time);
        field("lowSeconds", self.low);
        field("highSeconds", self.high);
        field("limiter", self.limiter, json::WhenSet{});
        field("phases", self.phases, json::WhenSet{});
    }
};

} // namespace warpdesk
