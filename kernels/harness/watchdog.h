// SPDX-License-Identifier: MIT
#pragma once

#include "harness/timer.h"

#include <cstdint>
#include <map>
#include <string>

namespace bench {

// Foresees, from a series' smaller sizes, a launch that a display watchdog might end.
class LaunchForecast {
public:
    struct Load {
        std::uint64_t size = 0;
        double work = 0; // operations or bytes; 0 if not known
    };

    static constexpr Seconds usualNoise = std::chrono::milliseconds(1);

    // `noise` is how much of the time may be chance. Less growth than that foretells nothing.
    void record(const std::string& series, Load load, Seconds taken, Seconds noise = usualNoise);
    // Errs on the long side. It is 0 where the sizes so far have been too quick to tell.
    [[nodiscard]] Seconds expected(const std::string& series, Load load) const;

private:
    struct Pass {
        double work;
        Seconds taken;
        Seconds noise;
    };

    std::map<std::string, std::map<std::uint64_t, Pass>> m_passes; // by series and size
};

} // namespace bench
