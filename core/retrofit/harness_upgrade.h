#pragma once

#include "core/retrofit/draft.h"

namespace warpdesk {

// Puts today's harness in place of an edited older copy, line by line, so that the diff shows which edits would go.
void upgradeHarness(Draft& draft);

} // namespace warpdesk
