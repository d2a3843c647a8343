#pragma once

#include "core/base/json.h"
#include "core/base/tr.h"

namespace warpdesk {

// The programs that a flag applies to.
enum class FlagScope { BenchPrograms, AnyProgram };

// How one of the RunOptions is typed after `warpdesk run`, and how it is passed on to a bench program.
struct RunFlag {
    const char* name;
    FlagScope scope;
    const char* harnessFlag; // null if a bench program is not told
    QString help;
    const char* valueName = ""; // of a whole number from 1 to `maximum`
    int maximum = 0;
};

// How a bench program is to be run. Every request carries these whole, to any machine.
struct RunOptions {
    bool verifyOnly = false;
    bool gpuOnly = false;
    bool ignoresBudget = false; // otherwise, a series that has become too slow is left out of the larger sizes
    bool countsAccesses = false; // for EmuDebug, which then times nothing
    std::optional<int> minimumSamples = {};
    // How long a bench program may be silent, or any other program may run.
    std::optional<std::chrono::milliseconds> timeout = {};

    // The command line, the message to another machine and the harness's arguments are all made from this list.
    static void flags(auto& self, auto&& flag)
    {
        using enum FlagScope;
        flag(self.minimumSamples,
            RunFlag{"samples", BenchPrograms, "--samples", Tr::tr("Take at least this many samples of each point."),
                "N", 10'000});
        flag(self.verifyOnly,
            RunFlag{"verify-only", BenchPrograms, "--verify-only", Tr::tr("Check the results, and time nothing.")});
        flag(self.countsAccesses,
            RunFlag{"count-accesses", BenchPrograms, "--verify-only",
                Tr::tr("Count each line's memory sectors and bank conflicts, on the CPU emulator.")});
        flag(self.gpuOnly, RunFlag{"gpu-only", BenchPrograms, "--gpu-only", Tr::tr("Leave the CPU series out.")});
        flag(self.ignoresBudget,
            RunFlag{"no-budget", BenchPrograms, "--no-budget",
                Tr::tr("Measure slow series at every size, even past the time budget.")});
        flag(self.timeout,
            RunFlag{"timeout", AnyProgram, nullptr,
                Tr::tr("Give up when one step reports nothing for this long (default: 60), or a plain program runs for "
                       "this long (default: 3600)."),
                "SECONDS", 86'400});
    }

    // The options as the harness takes them.
    [[nodiscard]] QStringList arguments() const
    {
        QStringList words;
        flags(*this, [&](const auto& value, const RunFlag& flag) {
            if (flag.harnessFlag == nullptr || !value || words.contains(flag.harnessFlag))
                return;
            words << flag.harnessFlag;
            if (flag.maximum > 0)
                words << json::write(value).toVariant().toString();
        });
        return words;
    }

    static void fields(auto& self, auto&& field)
    {
        flags(self, [&](auto& value, const RunFlag& flag) { field(flag.name, value); });
    }
};

} // namespace warpdesk
