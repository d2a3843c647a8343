// SPDX-License-Identifier: MIT
#pragma once

#include "driver/options.h"

namespace emucc {

enum class Pass { Host, Device };

// What a file is compiled into.
struct CodeVariant {
    bool isOptimised = true;
    bool keepsWarpsInStep = false; // for device code that uses `volatile`
    bool isProfiled = false; // see profiled_source.h
};
enum class Product { Object, Assembly };

// The host compiler's command for each step.
class Toolchain {
public:
    Toolchain(const Options& options, const Scratch& scratch);

    [[nodiscard]] Arguments preprocess(const Input& input, Pass pass, bool hasPrelude = false) const;
    [[nodiscard]] Arguments compile(const std::string& preprocessed, Language language, CodeVariant variant,
        Product product, const std::string& output) const;
    [[nodiscard]] Arguments precompile(
        const std::string& headers, Language language, CodeVariant variant, const std::string& output) const;
    // All that precompiled headers depend on, but for their text.
    [[nodiscard]] std::string settingsOf(Language language, CodeVariant variant) const;
    [[nodiscard]] Arguments probe(const std::string& file) const;
    [[nodiscard]] Arguments assemble(const std::string& assembly, const std::string& object) const;
    [[nodiscard]] Arguments combine(const Arguments& objects, const std::string& object) const;
    [[nodiscard]] Arguments link(const Arguments& objects, const std::string& program) const;
    [[nodiscard]] Compiler compiler() const { return m_isClang ? Compiler::Clang : Compiler::Gcc; }

private:
    [[nodiscard]] Arguments common(Language language, bool isOptimised) const;
    [[nodiscard]] Arguments hookFlags(CodeVariant variant) const;
    [[nodiscard]] Arguments profilingFlags() const;
    [[nodiscard]] Arguments codeFlags(Language language, CodeVariant variant) const;
    [[nodiscard]] bool hasChecks() const { return emucc::hasChecks(m_options.type); }

    const Options& m_options;
    std::string m_compiler;
    std::string m_version;
    bool m_isClang;
};

} // namespace emucc
