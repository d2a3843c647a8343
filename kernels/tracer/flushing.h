// SPDX-License-Identifier: MIT
#pragma once

namespace tracer {

// CUPTI holds its records back until it is asked. From now on it is asked at intervals, and once more when the process
// exits, crashes or is about to be killed.
void keepFlushing();

} // namespace tracer
