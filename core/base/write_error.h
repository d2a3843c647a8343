#pragma once

#include "core/base/input_error.h"

namespace warpdesk {

// The place was a good one, but the bytes did not reach it, as on a full disk. So the work failed, not its usage.
class WriteError : public InputError {
public:
    using InputError::InputError;
};

} // namespace warpdesk
