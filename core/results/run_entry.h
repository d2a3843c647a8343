#pragma once

#include "core/run/run.h"

namespace warpdesk {

inline constexpr qsizetype longestRunName = 200;

// A Run among others.
struct RunEntry {
    enum class Provenance { Kept, Opened, Recorded };

    Run run;
    QString name; // its own, or else one that tells it from the others
    QString path = {};
    Provenance source = Provenance::Kept;
    bool isNamedAfterFile = false;

    // The name, and whatever a reader must know to judge its times.
    [[nodiscard]] QString label(const QString& series = {}) const;
    // For other programs: the same in every language.
    [[nodiscard]] QString exportedName() const;
    // For a legend or a terminal, which have little room. The middle goes, since names often differ at their ends.
    [[nodiscard]] RunEntry withShortName() const;
};

// For one that has no file to be named after.
[[nodiscard]] RunEntry entryFor(const Run& run, const QString& path = {});
// Without the space around it. Throws InputError.
[[nodiscard]] QString checkedRunName(const QString& typed);

// The lesson's title, or the project's name.
[[nodiscard]] QString subjectOf(const Run& run);
// The GPU, the emulator or the CPU.
[[nodiscard]] QString hardwareOf(const Run& run);
[[nodiscard]] const Series* findSeries(const Run& run, const QString& id);

} // namespace warpdesk
