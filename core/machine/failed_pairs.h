#pragma once

#include "core/machine/system.h"
#include "core/machine/tools.h"

// Returns the file in the user's cache that lists each FailedPair, so that later builds avoid those pairs.
namespace warpdesk {

[[nodiscard]] QString failedPairsFile();
// Reads failedPairsFile. The list is empty if the file is missing or damaged: the Doctor's next check writes it again.
[[nodiscard]] QList<FailedPair> readFailedPairs(const System& system);
[[nodiscard]] QByteArray storeFailedPairs(const QList<FailedPair>& pairs);

} // namespace warpdesk
