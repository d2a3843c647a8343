// SPDX-License-Identifier: MIT
#pragma once

#include "harness/trial.h"

namespace speed_test {

// The trial's size is that of each copy, in bytes. The copies are shorter if that does not fit in memory.
void measureCopies(const bench::Trial& trial);
void measureArithmetic(const bench::Trial& trial);
void measureLaunch(const bench::Trial& trial);

// These measure the rest of what a card's file holds.
void measureCores(const bench::Trial& trial);
void measureLatencies(const bench::Trial& trial);
void measureL2(const bench::Trial& trial);
void measureManagedMemory(const bench::Trial& trial);
void measureTinyCopies(const bench::Trial& trial);

} // namespace speed_test
