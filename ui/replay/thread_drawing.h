#pragma once

#include "ui/replay/replay_frame.h"

// Where the block's threads are: in the source, and warp by warp.
namespace warpdesk {

void paintReplaySource(ReplayFrame& frame, QRectF area);
// Takes the height that it needs from the bottom of `area`, and at most half.
void paintReplayWarps(ReplayFrame& frame, QRectF& area);

} // namespace warpdesk
