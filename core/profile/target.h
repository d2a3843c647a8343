#pragma once

#include "core/machine/architecture.h"

#include <QStringList>

namespace warpdesk {

// An architecture, and the forms of code to keep for it.
struct Target {
    Architecture architecture;
    bool machineCode = true;
    bool ptx = true;

    // Spells the target as CMake does: "86", "86-real" or "86-virtual".
    [[nodiscard]] QString toString() const;
    // Parses CMake's spellings of a target, "8.6", "8.6+PTX", "sm_86" (all both forms, as with nvcc's -arch) and
    // "compute_86" (PTX). Throws InputError.
    [[nodiscard]] static Target parse(const QString& text);

    bool operator==(const Target&) const = default;
};

// Parses a list of targets as people type it, such as "86, 90" or "compute_86,sm_86", then sorts and merges it. Throws
// InputError.
[[nodiscard]] QList<Target> parseTargets(const QString& text);
// Lists the targets for display, such as "sm_86, sm_90".
[[nodiscard]] QString describeTargets(const QList<Target>& targets);

[[nodiscard]] QStringList targetFlags(const QList<Target>& targets);
// Returns the targets that these nvcc flags build for.
[[nodiscard]] QList<Target> targetsInFlags(const QStringList& flags);

} // namespace warpdesk
