// SPDX-License-Identifier: MIT
#pragma once

#include "driver/options.h"

namespace emucc {

enum class Pass { Host, Device };
// How memory accesses reach the runtime: not at all; so that it can keep a warp in step; or to be checked.
enum class Hooks { None, Volatile, All };

// The host compiler's command for each step.
class Toolchain {
public:
    Toolchain(const Options& options, const Scratch& scratch);

    [[nodiscard]] Arguments preprocess(const Input& input, Pass pass) const;
    [[nodiscard]] Arguments compile(
        const std::string& preprocessed, Language language, Hooks hooks, const std::string& object) const;
    [[nodiscard]] Arguments link(const Arguments& objects, const std::string& program) const;

private:
    [[nodiscard]] Arguments common(Language language) const;
    [[nodiscard]] Arguments hookFlags(Hooks hooks) const;
    [[nodiscard]] bool isDebug() const { return m_options.type == BuildType::Debug; }

    const Options& m_options;
    std::string m_compiler;
    bool m_isClang;
};

} // namespace emucc
