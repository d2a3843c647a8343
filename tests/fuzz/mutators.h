#pragma once

#include "tests/fuzz/fuzz.h"

#include <QJsonObject>

namespace warpdesk::fuzz {

// libFuzzer's own changes to bytes, and some that it would take long to hit on: an extreme number, a long repetition,
// a line out of place, a few words from a seed.
[[nodiscard]] QByteArray mutateText(QByteArray text, QRandomGenerator& random);
// Changes values and keeps their types, so that the result gets past the parser to whatever uses it.
[[nodiscard]] QJsonObject mutateJson(const QJsonObject& object, QRandomGenerator& random);

} // namespace warpdesk::fuzz
