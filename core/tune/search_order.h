#pragma once

#include "core/tune/tuning.h"

namespace warpdesk {

// Chooses up to `count` settings that are neither tried nor `underWay`. Most are neighbours of the fastest so far, and
// the rest are spread over the whole space, so that a search that runs out of time has looked where it matters.
[[nodiscard]] QList<qint64> nextSettings(const Tuning& tuning, qsizetype count, const QList<qint64>& underWay = {});

// The settings that have a time, the fastest first.
[[nodiscard]] QList<TuningTrial> timedTrials(const Tuning& tuning);

} // namespace warpdesk
