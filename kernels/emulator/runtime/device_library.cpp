// SPDX-License-Identifier: MIT
#include "runtime/device_library.h"

#include "runtime/api_call.h"
#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/failures.h"
#include "runtime/lasting.h"

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <ctime>
#include <mutex>

namespace warpdesk_emu {
namespace {

constexpr std::size_t mostHeldBytes = 8 << 20;

struct Output {
    struct Piece {
        std::uint64_t block;
        std::string text;
    };

    std::recursive_mutex mutex;
    std::vector<Piece> pieces;
    std::size_t ordered = 0;
    std::size_t bytes = 0;
};

void flushAtExit()
{
    const InRuntime inRuntime;
    const bool wouldBeLost = !lasting<Output>().pieces.empty();
    flushKernelOutput();
    if (wouldBeLost && checks::areOn)
        warn({"printf-before-exit"});
}

void hold(const char* format, std::va_list arguments)
{
    const InRuntime inRuntime;
    std::va_list again;
    va_copy(again, arguments);
    std::string text(std::max(std::vsnprintf(nullptr, 0, format, arguments), 0), ' ');
    std::vsnprintf(text.data(), text.size() + 1, format, again);
    va_end(again);
    if (checks::isChecking && !checks::mayPrint(text))
        return;

    [[maybe_unused]] static const int flushes = std::atexit(flushAtExit);
    auto& output = lasting<Output>();
    const std::lock_guard lock(output.mutex);
    output.bytes += text.size() + sizeof(Output::Piece);
    output.pieces.push_back({runner().block(), std::move(text)});
    if (output.bytes > mostHeldBytes)
        flushKernelOutput();
}

int countConversions(std::string_view format)
{
    int count = 0;
    for (std::size_t at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 2))
        count += format.substr(at + 1, 1) == "%" ? 0 : 1;
    return count;
}

} // namespace

void orderKernelOutput()
{
    auto& output = lasting<Output>();
    const std::lock_guard lock(output.mutex);
    std::stable_sort(output.pieces.begin() + static_cast<std::ptrdiff_t>(output.ordered), output.pieces.end(),
        [](const Output::Piece& a, const Output::Piece& b) { return a.block < b.block; });
    output.ordered = output.pieces.size();
}

void flushKernelOutput()
{
    auto& output = lasting<Output>();
    const std::lock_guard lock(output.mutex);
    if (output.pieces.empty())
        return;
    orderKernelOutput();
    for (const Output::Piece& piece : output.pieces)
        std::fputs(piece.text.c_str(), stdout);
    std::fflush(stdout);
    output.pieces.clear();
    output.ordered = output.bytes = 0;
}

void trap()
{
    {
        const InRuntime inRuntime;
        failKernel(cudaErrorLaunchFailure, inKernel("kernel-failed", {"cudaErrorLaunchFailure"}));
    }
    runner().abandonGrid();
}

long long deviceClock()
{
    const InRuntime inRuntime;
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

int printInKernel(const char* format, std::va_list arguments)
{
    hold(format, arguments);
    return countConversions(format);
}

void failAssertionInKernel(const char* condition, const char* file, unsigned line, const char* function)
{
    {
        const InRuntime inRuntime;
        failKernel(
            cudaErrorAssert, inKernel("assert-failed", {condition}, shortPath(file) + ':' + std::to_string(line)));
        flushKernelOutput();
    }
    std::fprintf(stderr, "%s:%u: %s: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s` failed.\n", file, line,
        function, blockIdx.x, blockIdx.y, blockIdx.z, threadIdx.x, threadIdx.y, threadIdx.z, condition);
    runner().abandonThread();
}

} // namespace warpdesk_emu

using namespace warpdesk_emu;

// The linker sends the program's calls here. Those whose names depend on the C library are in the platform's file.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::clock_t __real_clock();

std::clock_t __wrap_clock()
{
    return isOnDevice ? deviceClock() : __real_clock();
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
