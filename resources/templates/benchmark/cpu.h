#pragma once

#include <cstddef>

// Works out sum[i] for each i from begin up to, but not including, end.
void addOnCpu(const float* a, const float* b, float* sum, std::size_t begin, std::size_t end);
