// SPDX-License-Identifier: MIT
#pragma once

#include "driver/machine_code.h"

#include <map>
#include <set>

// The profiled twin's assembly, with each instruction decoded and traced to its line.
namespace emucc {

// The runtime's own functions may make accesses too, as an atomic does.
enum class Callee { Other, BlockHook, AccessHook, Runtime };

struct CodePlace {
    const std::string* file = nullptr; // as the assembler wants it between quotes
    long line = 0;
};

struct CodeLine {
    std::string_view text;
    MachineInstruction instruction;
    Callee callee = Callee::Other;
    CodePlace place; // the latest in the program's own files
    std::string_view function;
    bool endsBlock = false;
};

class Listing {
public:
    // Paths are made absolute, unless `keepsPaths`.
    Listing(std::string_view assembly, bool keepsPaths);
    Listing(const Listing&) = delete;

    [[nodiscard]] const std::vector<CodeLine>& lines() const { return m_lines; }
    // Then its instructions are not counted one by one.
    [[nodiscard]] bool isIntrinsic(std::string_view function) const { return m_intrinsics.count(function) > 0; }

private:
    struct File {
        std::string path;
        bool isOwn = false;
        bool isIntrinsic = false;
    };

    void read(std::string_view text);
    void readFile(std::string_view value);
    void readPlace(std::string_view value);
    void dropDivisorChecks();
    [[nodiscard]] std::set<std::size_t> labelsAhead(std::size_t from, long instructions) const;
    [[nodiscard]] std::set<std::size_t> labelsAfter(std::size_t jump, long instructions) const;

    bool m_keepsPaths;
    std::vector<CodeLine> m_lines;
    std::map<std::string_view, std::size_t> m_labels; // with their lines
    std::map<long, File> m_files;
    std::set<std::string_view> m_intrinsics;
    std::string_view m_function;
    bool m_hasPlace = false; // within that function
    KnownValues m_known; // the same
    CodePlace m_place;
};

} // namespace emucc
