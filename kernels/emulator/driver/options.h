// SPDX-License-Identifier: MIT
#pragma once

#include "driver/build_type.h"
#include "driver/platform.h"

namespace emucc {

enum class Language { Cuda, Cpp, C, Object };

struct Input {
    std::string path;
    Language language;
};

struct Options {
    BuildType type = BuildType::Release;
    std::string compiler; // empty to look on PATH
    std::vector<Input> inputs;
    std::string output;
    std::string standard = "17";
    std::string optimisation = "-O2";
    int architecture = 0; // the newest that was named, such as 86
    bool allowsExtendedLambdas = false;
    bool relaxesConstexpr = false;
    bool isRelocatable = false;
    bool hasSourceRoot = false;
    bool hidesWarnings = false;
    bool compileOnly = false;
    bool verbose = false;
    bool wantsHelp = false;
    Arguments preprocessorFlags;
    Arguments compilerFlags; // for every step
    Arguments linkerFlags;

    [[nodiscard]] int emulatedArchitecture() const { return architecture > 0 ? architecture : 90; }
};

extern const char* const usage;

// Takes nvcc's spellings. Throws std::invalid_argument.
[[nodiscard]] Options parseOptions(const Arguments& arguments);

} // namespace emucc
