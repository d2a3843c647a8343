// SPDX-License-Identifier: MIT
#pragma once

#include "emu/array_names.h"
#include "runtime/checks.h"
#include "runtime/findings.h"

#include <map>

// Records what each thread of one or two blocks does, for Warpdesk's replay. All other work runs unchecked, and the
// program ends once the recording is written. docs/replay.md lists the environment variables that ask for one.
namespace warpdesk_emu::checks {

struct Event {
    enum class Kind : unsigned char { Code, Read, Write, Atomic, Barrier, Fault };

    Kind kind;
    std::uint32_t size = 0; // of an access, or for Code how deep its function's frame lies in the stack
    Site site{};
    Address address = 0; // of an access, or for Code where its function returns to
    std::array<unsigned char, 16> value{}; // what was read, or what a write left there

    [[nodiscard]] bool isAccess() const { return kind == Kind::Read || kind == Kind::Write || kind == Kind::Atomic; }
};

struct ThreadRecord {
    std::vector<Event> events;
    bool isCut = false; // it had more to do, but reached the limit or a fault
};

struct BlockRecord {
    std::uint64_t index;
    std::vector<ThreadRecord> threads;
};

struct ArrayName {
    const char* name;
    ArrayType type;
};

struct Recording {
    std::string kernel;
    std::uint64_t launch = 0; // among that kernel's, from 1
    dim3 grid;
    dim3 block;
    std::vector<BlockRecord> blocks;
    std::map<Address, ArrayName> names;
    bool reachedLimit = false;
    std::optional<Finding> problem;
};

inline bool isRecording = false;

// Whether the environment asks for a recording, or for a list of the launches.
[[nodiscard]] bool isRecordingWanted();
// Gives the turns of the blocks to record in this launch, in order. Most launches have none.
[[nodiscard]] std::vector<std::uint64_t> beginRecording(const Grid& grid, Site wrapper);
[[nodiscard]] bool hasRecordedProblem();
// Writes the recording and ends the program, if a thread was cut off or a Problem has been found.
void endRecordingIfStopped();
// The same in any case, unless it waits for a Problem that a later launch may have.
void endRecording();

// These are for a checked block while isRecording is set.
// `frame` is that of the function in which a straight run of instructions begins.
void recordCode(Site site, const void* frame);
void recordAccess(Span span, Use use, Site site);
// An access outside every allocation, for which the program is about to be stopped.
void recordStrayAccess(Span span, Use use, Site site);
// The running thread has made the write that it announced last.
void recordWrittenValue();
void recordOpenedBarrier();

} // namespace warpdesk_emu::checks
