#pragma once

#include "core/base/input_error.h"

namespace warpdesk {

// The error for a write that failed at a valid path, as on a full disk. It counts as failed work, not as bad usage.
class WriteError : public InputError {
public:
    using InputError::InputError;
};

} // namespace warpdesk
