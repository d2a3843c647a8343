#pragma once

#include "core/run/heat_map.h"
#include "core/tune/tuning.h"

// What a Tuning has shown, as facts and in sentences. Every view and export reads it through these, so that they agree.
namespace warpdesk {

// Whether the search times its settings, which it does not on the emulator.
[[nodiscard]] bool isTimed(const Tuning& tuning);
// The median time of a trial, if it has one that may be shown.
[[nodiscard]] std::optional<double> secondsOf(const TuningTrial& trial, const Tuning& tuning);
// Null unless the search has completed on a GPU, and found a setting that is correct.
[[nodiscard]] const TuningTrial* bestTrial(const Tuning& tuning);
// The best setting's time over this one's.
[[nodiscard]] std::optional<double> shareOfBest(const TuningTrial& trial, const Tuning& tuning);
[[nodiscard]] Leader leadOf(const TuningTrial& trial, const Tuning& tuning);
// Counts the settings with that verdict, which may be Untried.
[[nodiscard]] qsizetype countOf(TrialVerdict verdict, const Tuning& tuning);

// These give a word or two, for a table or a key.
[[nodiscard]] QString trialVerdictLabel(TrialVerdict verdict);
[[nodiscard]] QString leadLabel(Leader lead);
// Says in one line why a setting is not correct, with the tool's own words. It is empty for one that is.
[[nodiscard]] QString describeTrialCause(const TuningTrial& trial);

// The result: the best setting and its ties, or else how many settings are right.
[[nodiscard]] QString describeTuning(const Tuning& tuning);
// What was checked besides the answers. It is empty while the search runs, and where no setting is correct.
[[nodiscard]] QString describeTuningChecks(const Tuning& tuning);
// It is empty if there is a best setting.
[[nodiscard]] QString whyNoBest(const Tuning& tuning);
// Says that the best setting went into these files.
[[nodiscard]] QString describeWritten(const Tuning& tuning, const QStringList& files);

} // namespace warpdesk
