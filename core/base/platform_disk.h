#pragma once

class QFileDevice;

namespace warpdesk::platform {

// Waits until the disk has what was written, since a file server reports a full quota only then. Returns 0, or the
// system's error number.
[[nodiscard]] int syncToDisk(const QFileDevice& file);

} // namespace warpdesk::platform
