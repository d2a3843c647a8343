#pragma once

#include "core/base/command.h"

#include <array>

namespace warpdesk {

// They add flags behind a Profile's back.
inline constexpr std::array nvccFlagVariables{"NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "NVCC_CCBIN"};
// A command for nvcc or a compiler, in English and without those variables.
[[nodiscard]] Command compilerCommand(const QString& program, const QStringList& arguments);
// nvcc pastes paths into shell commands between double quotes, and splits them at commas.
[[nodiscard]] bool nvccMisreads(const QString& path);

} // namespace warpdesk
