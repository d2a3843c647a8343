// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <cstdint>

// Turns CUPTI's activity records into entries of the log.
namespace tracer {

void lendBuffer(std::uint8_t** buffer, std::size_t* size, std::size_t* mostRecords);
void takeBuffer(void* context, std::uint32_t stream, std::uint8_t* buffer, std::size_t size, std::size_t used);

// When the latest call that CUPTI has reported began.
[[nodiscard]] std::int64_t latestCall();

} // namespace tracer
