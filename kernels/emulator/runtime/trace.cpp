// SPDX-License-Identifier: MIT
#include "runtime/trace.h"

#include "emu/launch.h"
#include "emu/library_code.h"
#include "runtime/in_runtime.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <vector>

namespace warpdesk_emu {
namespace {

const char* libraryFolder = "";
// Kernels run one at a time, so this is the running one's while it is not empty.
std::atomic<Site> libraryLaunchedAt{};

bool isOwn(const Line& line)
{
    if (*libraryFolder != '\0' && line.file.rfind(libraryFolder, 0) == 0)
        return false;
    const auto has = [&](const char* part) { return line.file.find(part) != std::string::npos; };
    // The C library's debug information, where it is installed, has paths such as ../sysdeps/x86_64/memcpy.S.
    return !has("/usr/include/") && !has("/include/c++/") && !has("/emulator/include/") && !has("/sysdeps/")
        && !has("./stdio-common/") && !has("./libio/") && !has("./string/") && !has("./signal/") && !has("./stdlib/")
        && !has("/libstdc++-v3/");
}

std::string text(const Line& line)
{
    if (line.file.empty())
        return "(unknown line)";
    return shortPath(line.file) + ':' + std::to_string(line.number);
}

} // namespace

void noteLibraryCode(const char* folder)
{
    if (*folder != '\0')
        libraryFolder = folder;
    hasLibraryCode = true;
}

LibraryLaunch::LibraryLaunch()
{
    const InRuntime inRuntime;
    libraryLaunchedAt = Trace::here().sites.front();
}

LibraryLaunch::~LibraryLaunch()
{
    libraryLaunchedAt = Site{};
}

Site setLibraryCaller(Site site)
{
    return libraryLaunchedAt.exchange(site);
}

bool isOwn(Site site)
{
    constexpr std::size_t places = 1 << 16;
    static std::array<std::atomic<Address>, places> answers{}; // each a site, then a bit
    const auto address = static_cast<Address>(site);
    std::atomic<Address>& known = answers[(address ^ address >> 16U) % places];
    Address answer = known.load(std::memory_order_relaxed);
    if (answer >> 1U != address) {
        const InRuntime inRuntime;
        answer = address << 1U | (lineOf(site).file.empty() ? 0U : 1U);
        known.store(answer, std::memory_order_relaxed);
    }
    return (answer & 1U) != 0;
}

Site ownCaller(Site site, const void* frame, Span stack)
{
    struct Frame {
        const Frame* caller;
        Address returnAddress;
    };
    if (isOwn(site))
        return site;
    for (const auto* inner = static_cast<const Frame*>(frame);
         inner->caller > inner && stack.contains(Span{addressOf(inner->caller), sizeof(Frame)}); inner = inner->caller)
        if (const auto call = static_cast<Site>(inner->caller->returnAddress - 1); isOwn(call))
            return call;
    return site;
}

Trace traceOfLaunch(Site wrapper)
{
    Trace trace = Trace::here();
    std::replace(trace.sites.begin(), trace.sites.end(), wrapper, Site{});
    return trace;
}

std::string shortPath(const std::string& path)
{
    std::error_code ignored;
    const std::filesystem::path file = std::filesystem::path(path).lexically_normal();
    const std::string near = file.lexically_relative(std::filesystem::current_path(ignored)).string();
    return near.empty() || near.rfind("..", 0) == 0 ? file.string() : near;
}

Line lineOf(Site site)
{
    for (const Line& line : linesAt(site))
        if (isOwn(line))
            return line;
    return {};
}

std::string placeOf(Site site)
{
    if (const Line own = lineOf(site); !own.file.empty())
        return text(own);
    if (isOnDevice && libraryLaunchedAt == Site{}) // the running thread is most likely in the same call
        if (const std::string place = placeOf(Trace::here()); place != text({}))
            return place;
    const std::vector<Line> lines = linesAt(site);
    return text(libraryLaunchedAt != Site{} || lines.empty() ? lineOf(libraryLaunchedAt) : lines.back());
}

std::string placeOf(const Trace& trace)
{
    for (const Site site : trace.sites)
        if (const Line line = lineOf(site); !line.file.empty())
            return text(line);
    return text(lineOf(libraryLaunchedAt));
}

} // namespace warpdesk_emu
