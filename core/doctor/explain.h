#pragma once

#include "core/findings/finding.h"

namespace warpdesk {

inline constexpr qint64 largestLogBytes = qint64{256} << 20;

// The known failures that this output shows, root cause first. An ordinary mistake in the code gives none.
[[nodiscard]] QList<Finding> explainLog(const QString& log);

// What to say of a log that explainLog finds nothing in.
[[nodiscard]] QString describeBlamelessLog(const QString& log);

// From a file, or from standard input for "-". Throws InputError.
[[nodiscard]] QString readLog(const QString& path);

// The first line that speaks of an error, or failing that the last. After a colon it goes on into the next.
[[nodiscard]] QString tellingLine(const QString& output);

} // namespace warpdesk
