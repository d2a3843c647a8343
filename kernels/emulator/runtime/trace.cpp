// SPDX-License-Identifier: MIT
#include "runtime/trace.h"

#include <algorithm>
#include <filesystem>
#include <vector>

namespace warpdesk_emu {
namespace {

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
