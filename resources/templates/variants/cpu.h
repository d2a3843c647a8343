#pragma once

#include <cstddef>

// Works out the rows of c = a × b from begin up to, but not including, end. b is k × n.
void multiplyOnCpu(const float* a, const float* b, float* c, int n, int k, std::size_t begin, std::size_t end);
