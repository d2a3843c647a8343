#pragma once

class QFileDevice;

namespace warpdesk::platform {

// Waits until the disk has what was written, since a file server tells of a full quota only then. Gives 0, or the
// system's error number.
[[nodiscard]] int awaitDisk(const QFileDevice& file);

} // namespace warpdesk::platform
