// SPDX-License-Identifier: MIT
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace bench {

using Seconds = std::chrono::duration<double>;
using Action = std::function<void()>;

// The thing to time. With an upload and a download, each phase is also timed by itself.
struct Work {
    Action compute;
    Action upload = {};
    Action download = {};
};

enum class Clock { Host, Events, BlockedEvents, InKernel };

struct Phases {
    Seconds upload;
    Seconds compute;
    Seconds download;
};

struct Sample {
    Clock clock;
    Seconds total;
    std::optional<Phases> phases = {};
};

// What the emulator expects a card to take over some work.
struct Estimate {
    Seconds total{};
    Seconds low{};
    Seconds high{};
    std::string limiter = {}; // of the costliest kernel, if there was one
    std::string unknown = {}; // what the model has no rate for. Then there are no times
    std::optional<Phases> phases = {};

    [[nodiscard]] Estimate dividedBy(int count) const
    {
        return {total / count, low / count, high / count, limiter, unknown};
    }
};

// Every time that the harness reports comes through this interface.
class Timer {
public:
    Timer() = default;
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    virtual ~Timer() = default;

    [[nodiscard]] virtual Sample time(const Work& work) = 0;
    // Runs the work, and tells what this timer would read on the card that is being estimated. A timer that cannot tell
    // runs nothing.
    [[nodiscard]] virtual std::optional<Estimate> estimate(const Work& /*work*/) { return std::nullopt; }
    // Returns once everything started so far has ended, and throws if any of it failed.
    virtual void finish() = 0;
};

template <typename Function>
[[nodiscard]] Seconds hostTimeOf(Function&& function)
{
    const auto start = std::chrono::steady_clock::now();
    std::forward<Function>(function)();
    return std::chrono::steady_clock::now() - start;
}

} // namespace bench
