// SPDX-License-Identifier: MIT
#include "runtime/trace.h"

#include <backtrace.h>

#include <filesystem>
#include <vector>

namespace warpdesk_emu {
namespace {

void ignoreError(void* /*data*/, const char* /*message*/, int /*code*/) { }

backtrace_state* symbols()
{
    static backtrace_state* const state = backtrace_create_state(nullptr, 1, ignoreError, nullptr);
    return state;
}

// Innermost first: an inlined call gives several.
std::vector<Line> linesAt(Site site)
{
    std::vector<Line> lines;
    backtrace_pcinfo(
        symbols(), static_cast<Address>(site),
        [](void* found, Address, const char* file, int number, const char*) {
            if (file != nullptr && number > 0)
                static_cast<std::vector<Line>*>(found)->push_back({file, number});
            return 0;
        },
        ignoreError, &lines);
    return lines;
}

bool isOwn(const Line& line)
{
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

Trace Trace::here()
{
    struct Walk {
        Trace trace;
        std::size_t depth = 0;
    } walk;
    backtrace_simple(
        symbols(), 0,
        [](void* data, Address code) {
            auto& [trace, depth] = *static_cast<Walk*>(data);
            trace.sites[depth++] = static_cast<Site>(code);
            return depth == trace.sites.size() ? 1 : 0;
        },
        ignoreError, &walk);
    return walk.trace;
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
    const std::vector<Line> lines = linesAt(site);
    const Line own = lineOf(site);
    return text(own.file.empty() && !lines.empty() ? lines.back() : own);
}

std::string placeOf(const Trace& trace)
{
    for (const Site site : trace.sites)
        if (const Line line = lineOf(site); !line.file.empty())
            return text(line);
    return text({});
}

} // namespace warpdesk_emu
