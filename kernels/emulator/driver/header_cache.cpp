// SPDX-License-Identifier: MIT
#include "driver/header_cache.h"

#include "driver/cccl.h"

#include <chrono>
#include <map>

namespace emucc {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t mostBytes = std::uintmax_t{1} << 30U;

// Such as: # 12 "/usr/include/stdio.h" 2 3 4
struct Marker {
    explicit Marker(std::string_view line)
        : place(line.substr(0, line.rfind('"') + 1))
        , flags(line.substr(place.size()))
    {
    }

    [[nodiscard]] bool isSystem() const { return flags.find('3') != std::string_view::npos; }
    [[nodiscard]] std::string_view path() const { return place.substr(place.find('"') + 1); }
    // Without the flags for entering and leaving a file, which would not pair up across the split.
    [[nodiscard]] std::string flat() const { return std::string(place) + (isSystem() ? " 3\n" : "\n"); }

    std::string_view place;
    std::string_view flags;
};

// The lines that follow one marker.
struct Stretch {
    Marker marker;
    std::string_view text;

    [[nodiscard]] bool isBlank() const { return text.find_first_not_of(" \t\n") == std::string_view::npos; }
};

std::vector<Stretch> stretchesOf(std::string_view text)
{
    std::vector<Stretch> stretches;
    while (startsWith(text, "# ")) {
        const std::size_t lineEnd = std::min(text.find('\n'), text.size() - 1);
        const std::size_t end = std::min(text.find("\n# ", lineEnd), text.size() - 1) + 1;
        stretches.push_back({Marker(text.substr(0, lineEnd)), text.substr(lineEnd + 1, end - lineEnd - 1)});
        text.remove_prefix(end);
    }
    return stretches;
}

// A raw string may have lines that only look like markers.
bool endsInRawString(const Stretch& stretch)
{
    const std::string_view text = stretch.marker.isSystem() ? "" : stretch.text;
    for (std::size_t at = text.find("R\""); at != std::string_view::npos; at = text.find("R\"", at + 1)) {
        const std::size_t open = text.find_first_of("( )\n", at);
        if (open != std::string_view::npos && text[open] == '('
            && text.find(')' + std::string(text.substr(at + 2, open - at - 2)) + '"', open) == std::string_view::npos)
            return true;
    }
    return false;
}

void trim(const fs::path& folder)
{
    std::multimap<fs::file_time_type, fs::path, std::greater<>> newestFirst;
    std::error_code ignored;
    for (fs::directory_iterator entry(folder, ignored), end; entry != end; entry.increment(ignored))
        newestFirst.emplace(entry->last_write_time(ignored), entry->path());
    std::uintmax_t bytes = 0;
    for (const auto& [time, path] : newestFirst) {
        std::error_code gone;
        const std::uintmax_t size = fs::file_size(path, gone);
        bytes += gone ? 0 : size;
        if (bytes > mostBytes)
            fs::remove(path, ignored);
    }
}

} // namespace

std::optional<SplitFile> splitAfterCccl(std::string_view text)
{
    const std::vector<Stretch> stretches = stretchesOf(text);
    const auto lastFrom = [&](auto isWanted) {
        return std::find_if(stretches.rbegin(), stretches.rend(),
            [&](const Stretch& stretch) { return isWanted(stretch.marker.path()) && !stretch.isBlank(); });
    };
    const auto last = lastFrom(isInCccl);
    if (last == stretches.rend() || std::any_of(stretches.begin(), stretches.end(), endsInRawString))
        return std::nullopt;
    const auto prelude = lastFrom([](std::string_view path) { return startsWith(path, thrustPrelude()); });
    const auto cut = prelude != stretches.rend()
        ? prelude.base()
        : std::find_if(last.base(), stretches.end(),
            [](const Stretch& stretch) { return !stretch.isBlank() && !stretch.marker.isSystem(); });

    SplitFile split{stretches.front().marker.flat(), {}, {}};
    if (const Marker& second = stretches[1].marker; second.place.rfind("//\"") == second.place.size() - 3)
        split.title += second.flat();
    for (auto stretch = stretches.begin(); stretch != stretches.end(); ++stretch) {
        // Blank ones are left out, so that neither the file's name nor its comments change the headers.
        if (!stretch->isBlank())
            (stretch < cut ? split.headers : split.rest).append(stretch->marker.flat()).append(stretch->text);
    }
    return split;
}

std::optional<CachedHeaders> CachedHeaders::open(const std::string& headers, const std::string& settings)
{
    const std::optional<fs::path> cache = userFolder(UserFolder::Cache);
    if (!cache || !makePrivateFolder(*cache / "emulator-headers"))
        return std::nullopt;
    // The whole key is kept and compared, so two that have one hash are never confused.
    const std::string key = headers + "\n/* " + std::to_string(std::hash<std::string>()(settings)) + " */\n";
    CachedHeaders place((*cache / "emulator-headers" / std::to_string(std::hash<std::string>()(key))).string());
    try {
        if (readFile(place.source()) != key) {
            place.discard();
            writeFile(place.draft(), key);
            fs::rename(place.draft(), place.source());
        }
        std::error_code notYetMade;
        for (const std::string& file : {place.source(), place.precompiled()})
            fs::last_write_time(file, fs::file_time_type::clock::now(), notYetMade);
    } catch (const std::system_error&) {
        place.finishDraft(false);
        return std::nullopt;
    }
    return place;
}

bool CachedHeaders::isReady() const
{
    std::error_code ignored;
    return fs::exists(precompiled(), ignored);
}

std::string CachedHeaders::draft() const
{
    return m_stem + ".draft-" + processName();
}

void CachedHeaders::finishDraft(bool hasCompiled) const
{
    std::error_code ignored;
    if (hasCompiled)
        fs::rename(draft(), precompiled(), ignored);
    fs::remove(draft(), ignored);
    trim(fs::path(m_stem).parent_path());
}

void CachedHeaders::discard() const
{
    std::error_code ignored;
    fs::remove(precompiled(), ignored);
}

} // namespace emucc
