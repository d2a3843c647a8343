#pragma once

#include "core/tune/tuning.h"

// A Tuning for other programs and people to read, without home folders or user and host names.
namespace warpdesk {

// Has a row for every setting, tried or not, in the order of the lists.
[[nodiscard]] QByteArray tuningAsCsv(const Tuning& tuning);
// Returns the document that `tune --json` prints.
[[nodiscard]] QJsonObject tuningAsJson(const Tuning& tuning);

} // namespace warpdesk
