#pragma once

#include <QVariantMap>

namespace warpdesk::settings {

// Merges `changes` into the file, where a null value removes its key. QSettings reads the file but does not write it,
// since on a full disk it would put a cut one in its place. Throws InputError.
void changeFile(const QVariantMap& changes);

} // namespace warpdesk::settings
