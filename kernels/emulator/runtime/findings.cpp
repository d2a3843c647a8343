// SPDX-License-Identifier: MIT
#include "runtime/findings.h"

#include "runtime/device_library.h"
#include "runtime/events.h"
#include "runtime/failures.h"
#include "runtime/in_runtime.h"
#include "runtime/lasting.h"
#include "runtime/platform.h"

#include "device_launch_parameters.h"

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <cstring>
#include <mutex>
#include <set>
#include <utility>

namespace warpdesk_emu {
namespace {

struct Words {
    std::string_view id;
    std::string_view severity;
    std::string_view seen;
    std::string_view why;
    std::string_view remedy;
};

constexpr std::array catalogue{
#include "findings.inc"
};

struct Reports {
    std::recursive_mutex mutex;
    std::set<std::string> shown;
    std::optional<Finding> heldProblem;
};

std::string fill(std::string_view words, const std::vector<std::string>& arguments)
{
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == '{') {
            text += arguments.at(words[i + 1] - '1');
            i += 2;
        } else {
            text += words[i];
        }
    }
    return text;
}

void print(const Finding& finding)
{
    const std::string id = "emu-" + finding.id;
    if (printsEvents()) {
        printProblemEvent(id, finding.arguments);
        return;
    }
    const Words& words
        = *std::find_if(catalogue.begin(), catalogue.end(), [&](const Words& each) { return each.id == id; });
    const char* label = words.severity == "blocker" ? "Problem" : words.severity == "warning" ? "Warning" : "Note";
    std::fflush(stdout);
    std::fprintf(stderr, "%s: %s [%s]\n  %s\n  %s\n", label, fill(words.seen, finding.arguments).c_str(), id.c_str(),
        std::string(words.why).c_str(), std::string(words.remedy).c_str());
}

} // namespace

std::string describe(uint3 index)
{
    return '(' + std::to_string(index.x) + ',' + std::to_string(index.y) + ',' + std::to_string(index.z) + ')';
}

std::string hexadecimal(std::uint64_t value)
{
    std::array<char, 20> text{};
    std::snprintf(text.data(), text.size(), "0x%" PRIx64, value);
    return text.data();
}

Finding inKernel(const char* id, const std::vector<std::string>& more, const std::string& place)
{
    Finding finding{id, {place, describe(blockIdx), describe(threadIdx)}};
    finding.arguments.insert(finding.arguments.end(), more.begin(), more.end());
    return finding;
}

Finding onHost(const char* id, std::vector<std::string> more)
{
    more.insert(more.begin(), placeOf(Trace::here()));
    return {id, std::move(more)};
}

void warn(const Finding& finding)
{
    auto& reports = lasting<Reports>();
    const std::lock_guard lock(reports.mutex);
    if (observeFinding != nullptr)
        observeFinding(finding, Report::Warning);
    if (!isIgnored(finding.id.c_str())
        && reports.shown.insert(finding.id + (finding.arguments.empty() ? "" : finding.arguments.front())).second)
        print(finding);
}

void holdProblem(std::optional<Finding> finding)
{
    lasting<Reports>().heldProblem = std::move(finding);
}

bool holdsProblem()
{
    return lasting<Reports>().heldProblem.has_value();
}

void stopIfProblemHeld()
{
    if (holdsProblem())
        stop({});
}

void stop(const Finding& finding)
{
    if (observeFinding != nullptr)
        observeFinding(lasting<Reports>().heldProblem.value_or(finding), Report::Stop);
    lasting<Reports>().mutex.lock(); // for good: another worker may be about to stop as well
    flushKernelOutput();
    showUnnoticedFailure();
    print(lasting<Reports>().heldProblem.value_or(finding));
    std::fflush(nullptr);
    platform::breakIntoDebugger();
    std::_Exit(1);
}

void stopSoon(const Finding& finding)
{
    if (observeFinding == nullptr)
        stop(finding);
    observeFinding(finding, Report::StopSoon);
}

void giveUp(const Finding& note)
{
    lasting<Reports>().mutex.lock();
    const bool hasFailed = showUnnoticedFailure();
    print(note);
    endProgram(hasFailed ? 1 : 0);
}

void endProgram(int exitCode)
{
    std::fflush(nullptr);
    std::_Exit(exitCode);
}

void refuse(const char* feature)
{
    const InRuntime inRuntime;
    stop(onHost("unsupported", {feature}));
}

bool isIgnored(const char* id)
{
    static const char* const list = std::getenv("WARPDESK_EMU_IGNORE");
    return list != nullptr && std::strstr(list, (std::string("emu-") + id).c_str()) != nullptr;
}

} // namespace warpdesk_emu
