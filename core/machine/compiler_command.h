#pragma once

#include "core/base/command.h"

#include <array>

namespace warpdesk {

// They add flags behind a Profile's back.
inline constexpr std::array<const char*, 3> nvccFlagVariables{"NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "NVCC_CCBIN"};
// For nvcc with MSVC, in the environment that compilerCommand sets up. From CUDA 13.2 on, CUB needs that preprocessor.
inline constexpr std::array<const char*, 2> flagsForMsvc{"--use-local-env", "-Xcompiler=/utf-8,/Zc:preprocessor"};
// A command for nvcc, a compiler or a build tool, in English and without those variables. If `hostCompiler` is MSVC, it
// runs in that one's x64 environment.
[[nodiscard]] Command compilerCommand(
    const QString& program, const QStringList& arguments, const QString& hostCompiler = {});
void keepTemporariesIn(const QString& folder, Command& command);
// nvcc pastes paths into shell commands between double quotes, and splits them at commas. On Windows it also loses
// letters that are not in the system's code page.
[[nodiscard]] bool nvccMisreads(const QString& path, Shell shell = ownShell);

} // namespace warpdesk
