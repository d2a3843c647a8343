// SPDX-License-Identifier: MIT
#pragma once

#include "driver/platform.h"

// Reading Thrust takes a compiler several seconds. So the start of a file, to the end of Thrust's prelude or else of
// CCCL's headers, is precompiled, and kept in the user's cache folder for any file that starts alike.
namespace emucc {

struct SplitFile {
    std::string title; // the line markers that name the file and its folder, which must stay first
    std::string headers;
    std::string rest;
};

// Takes rewritten text. It gives nothing for a file that has no CCCL.
[[nodiscard]] std::optional<SplitFile> splitAfterCccl(std::string_view text);

// A place in the cache. Nothing here throws, and a build that finds the cache of no use compiles without it.
class CachedHeaders {
public:
    // `settings` is all else that the result depends on. It gives nothing if the cache cannot be written or trusted.
    [[nodiscard]] static std::optional<CachedHeaders> open(const std::string& headers, const std::string& settings);

    [[nodiscard]] std::string source() const { return m_stem + ".ii"; }
    [[nodiscard]] std::string precompiled() const { return m_stem + ".pch"; }
    [[nodiscard]] bool isReady() const;
    // Where to precompile, so that other builds never see half a file.
    [[nodiscard]] std::string draft() const;
    // Makes the draft ready, or else removes it. It then removes what was used longest ago, if the cache is too large.
    void finishDraft(bool hasCompiled) const;
    void discard() const;

private:
    explicit CachedHeaders(std::string stem)
        : m_stem(std::move(stem))
    {
    }

    std::string m_stem;
};

} // namespace emucc
