// SPDX-License-Identifier: MIT
#pragma once

#include <cstdint>
#include <string>
#include <vector>

// What the emulator prints when Warpdesk reads the output, rather than a person: lines like a bench program's.
namespace warpdesk_emu {

[[nodiscard]] bool printsEvents();

[[nodiscard]] std::string jsonString(const std::string& text);

void printProblemEvent(const std::string& id, const std::vector<std::string>& arguments);

// What one line's accesses of one kind would cost on a GPU.
struct AccessEvent {
    std::string file;
    int line;
    const char* space;
    const char* kind;
    std::uint64_t requests;
    std::uint64_t transactions;
    std::uint64_t ideal;
    std::string series; // empty outside a benchmark's steps
};

void printAccessEvent(const AccessEvent& access);

} // namespace warpdesk_emu
