// SPDX-License-Identifier: MIT
#pragma once

#include "driver/header_cache.h"
#include "driver/toolchain.h"

#include <functional>

namespace emucc {

// One run of the compiler over rewritten text. It has shortcuts, which may fail where the text itself would compile:
// precompiled headers, and kernels that are split at their barriers.
class Compilation {
public:
    struct Job {
        std::string name; // for its intermediate files
        std::string text;
        Language language;
        CodeVariant variant;
        Product product;
        std::string output;
        bool hasLightHooks = false;
        std::function<std::string()> plainerText = {}; // to try if this one does not compile
    };

    Compilation(const Toolchain& toolchain, const Scratch& scratch, Job job);

    // The command that precompiles its headers, if they are not yet in the cache.
    [[nodiscard]] std::optional<Arguments> precompileCommand() const;
    void finishPrecompiling(bool hasSucceeded);
    // With every shortcut that is left.
    [[nodiscard]] Arguments command() const;
    // After a failure. False if that command had no shortcut, so that its messages are about the program.
    [[nodiscard]] bool dropShortcut();
    // Once it has compiled. Precompiled headers that it had to do without are damaged.
    void finish() const;

private:
    const Toolchain& m_toolchain;
    const Scratch& m_scratch;
    Job m_job;
    std::optional<SplitFile> m_parts;
    std::optional<CachedHeaders> m_cached;
    std::optional<CachedHeaders> m_dropped;
    std::optional<std::string> m_splitKernels; // the text, or its rest if its headers are cached
};

} // namespace emucc
