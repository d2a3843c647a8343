#pragma once

#include "ui/replay/replay_frame.h"

namespace warpdesk {

// The arrays that are used around the frame's step, as cells, with their key.
void paintReplayArrays(ReplayFrame& frame, QRectF area);
// A bar for each bank or sector, for each of the step's requests that there is room for.
void paintReplayRequests(const ReplayFrame& frame, const QRectF& area);

} // namespace warpdesk
