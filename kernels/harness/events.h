// SPDX-License-Identifier: MIT
#pragma once

#include "harness/device.h"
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
    double bytesRequested;
    double operations;
    std::vector<Sample> samples = {}; // none for a wrong result, or when only verifying
    bool overBudget = false;
    std::optional<Estimate> estimate = {};
};

// The most that this card was seen to do.
struct Ceilings {
    double bytesPerSecond;
    double operationsPerSecond;
};

enum class OccupancyLimit { Threads, Blocks, Registers, SharedMemory };

// How many blocks of one size a multiprocessor holds, and why no more.
struct Residency {
    unsigned blockSize;
    std::size_t sharedBytes;
    int blocks;
    OccupancyLimit limit;
};

struct Occupancy {
    std::string series;
    int registers; // of each thread
    std::size_t localBytes; // of each thread: spilled registers, and arrays that did not fit in registers
    unsigned fixedBlockSize; // 0 if it takes the sweep's
    std::vector<Residency> curve;
};

struct FrameReport {
    Seconds compute;
    Seconds copy; // from the GPU
    std::string library; // that did the main part, if one did
};

void reportProgram(const CudaBuild& build);
void reportLesson(const Lesson& lesson);
void reportProgress(std::size_t settingsDone, std::size_t settingCount);
// Says who to blame for a crash, and shows that the program has not hung.
void reportWorking(const std::string& series, Setting setting);
// Says that the program is idle until it reads a character, and how many more like it the memory would hold.
void reportWaiting(double roomForOthers);
void reportPoint(const Point& point);
void reportCeilings(Ceilings ceilings);
void reportOccupancy(const Occupancy& occupancy);
void reportFrame(const FrameReport& frame);
void reportProblem(const Problem& problem);
void reportDone();

} // namespace bench
