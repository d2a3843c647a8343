// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/device.h"
#include "harness/lesson.h"
#include "harness/problem.h"
#include "harness/timer.h"

// What a bench program prints: one JSON object a line, behind a marker and the protocol's version.
namespace bench {

struct Setting {
    std::uint64_t size;
    unsigned blockSize;
};

enum class Verdict { Correct, Wrong };

struct Point {
    std::string series;
    Setting setting;
    Verdict verdict;
    double bytesMoved;
    std::vector<Sample> samples = {}; // none for a wrong result, or when only verifying
};

void reportProgram(const CudaBuild& build);
void reportLesson(const Lesson& lesson);
void reportProgress(std::size_t settingsDone, std::size_t settingCount);
// Says who to blame for a crash, and shows that the program has not hung.
void reportWorking(const std::string& series, Setting setting);
void reportPoint(const Point& point);
void reportProblem(const Problem& problem);
void reportDone();

} // namespace bench
