// SPDX-License-Identifier: MIT
#include "driver/listing.h"

#include "driver/cccl.h"
#include "driver/profiled_source.h"

#include <cctype>
#include <filesystem>
#include <utility>

namespace emucc {
namespace {

// The C library would not show its accesses. See emu/profiling.h.
std::string_view callOfCopyMemory()
{
    static const std::string line = std::string(hostProcessor().call) + "_ZN12warpdesk_emu10copyMemoryEPvPKvm";
    return line;
}

Callee kindOfCallee(std::string_view name)
{
    if (name == "__sanitizer_cov_trace_pc")
        return Callee::BlockHook;
    const auto has = [&](std::string_view part) { return name.find(part) != std::string_view::npos; };
    if (startsWith(name, "__tsan_") && (has("read") || has("write")))
        return Callee::AccessHook;
    return startsWith(name, "_ZN12warpdesk_emu") ? Callee::Runtime : Callee::Other;
}

// Others only mark places for the debugger.
bool isJumpTarget(std::string_view line)
{
    if (!startsWith(line, ".L") || line.find(':') == std::string_view::npos)
        return false;
    return std::isdigit(static_cast<unsigned char>(line[2])) != 0
        || (startsWith(line, ".LBB") && line.find('_') < line.find(':'));
}

std::string escapedForAssembler(const std::string& text)
{
    std::string result;
    for (const char character : text) {
        if (character == '"' || character == '\\')
            result += '\\';
        result += character == '\n' ? '?' : character;
    }
    return result;
}

} // namespace

Listing::Listing(std::string_view assembly, bool keepsPaths)
    : m_keepsPaths(keepsPaths)
{
    for (std::size_t begin = 0, end = 0; begin < assembly.size(); begin = end + 1) {
        end = std::min(assembly.find('\n', begin), assembly.size());
        read(assembly.substr(begin, end - begin));
    }
    dropDivisorChecks();
    // A branch is short if both of its ways soon meet again.
    constexpr long longestPredicated = 13;
    for (std::size_t i = 0; i < m_lines.size(); ++i)
        for (Operation& operation : m_lines[i].instruction.operations)
            if (operation.kind == OperationKind::Branch && !labelsAfter(i, longestPredicated).empty())
                operation.name = warpdesk_emu::estimates::shortNote;
}

void Listing::read(std::string_view text)
{
    const std::string_view value = text.substr(std::min(text.find_first_of(" \t", 1), text.size()));
    const std::string_view word = text.substr(0, text.size() - value.size());
    MachineInstruction instruction;
    if (word == "\t.file" && value.find_first_of("0123456789") < value.find('"')) {
        readFile(value);
    } else if (word == "\t.loc") {
        readPlace(value);
    } else if (word.size() > 1 && word[0] == '\t' && std::islower(static_cast<unsigned char>(word[1])) != 0) {
        instruction = hostProcessor().decode(text, m_known);
    } else if (word == "\t.type" && value.find("function", value.find(',')) != std::string_view::npos) {
        m_function = value.substr(1, value.find(',') - 1);
        m_known.clear();
        m_hasPlace = false;
        m_place = {};
    }
    const std::string_view name = instruction.callee;
    if (name == "memcpy" || name == "memmove" || name == "__tsan_memcpy" || name == "__tsan_memmove") {
        text = callOfCopyMemory();
        instruction = hostProcessor().decode(text, m_known);
    }
    const Callee callee = kindOfCallee(instruction.callee);
    const bool endsBlock
        = instruction.flow == MachineInstruction::Flow::Leaves || isJumpTarget(text) || word == "\t.cfi_endproc";
    if (isJumpTarget(text))
        m_labels[text.substr(0, text.find(':'))] = m_lines.size();
    m_lines.push_back({text, std::move(instruction), callee, m_place, m_function, endsBlock});
}

// clang++ gives the folder and the name apart.
void Listing::readFile(std::string_view value)
{
    std::string path(value.substr(value.find('"') + 1, value.rfind('"') - value.find('"') - 1));
    if (const std::size_t gap = path.find("\" \""); gap != std::string::npos)
        path = path[gap + 3] == '/' ? path.substr(gap + 3) : path.replace(gap, 3, "/");
    const auto has = [&](const char* part) { return path.find(part) != std::string::npos; };
    File& file = m_files[std::strtol(std::string(value).c_str(), nullptr, 10)];
    file.isOwn = !has("/usr/include/") && !has("/include/c++/") && !has("/emulator/include/") && !isInCccl(path);
    file.isIntrinsic = isIntrinsicHeader(path);
    if (!m_keepsPaths && !startsWith(path, "/"))
        path = escapedForAssembler(std::filesystem::current_path().string()) + '/' + path;
    file.path = std::move(path);
}

void Listing::readPlace(std::string_view value)
{
    const std::string numbers(value);
    char* next = nullptr;
    const File& file = m_files[std::strtol(numbers.c_str(), &next, 10)];
    const long line = std::strtol(next, nullptr, 10);
    // The loop over a block's threads is no part of any of them.
    if (!std::exchange(m_hasPlace, true)
        && (file.isIntrinsic || startsWith(m_function, "_ZN12warpdesk_emu10runThreads")))
        m_intrinsics.insert(m_function);
    if (file.isOwn && line > 0)
        m_place = {&file.path, line};
}

// On Arm the compiler tests each divisor, which a GPU does not.
void Listing::dropDivisorChecks()
{
    const auto reportsDivision = [&](std::size_t from) {
        const auto stop
            = std::find_if(m_lines.begin() + static_cast<long>(from), m_lines.end(), [](const CodeLine& line) {
                  return line.endsBlock
                      || (line.instruction.flow == MachineInstruction::Flow::Calls && line.callee != Callee::BlockHook);
              });
        return stop != m_lines.end() && stop->instruction.callee == "__ubsan_handle_divrem_overflow";
    };
    for (std::size_t i = 0; i < m_lines.size(); ++i) {
        MachineInstruction& branch = m_lines[i].instruction;
        const auto target = m_labels.find(branch.label);
        if (target != m_labels.end() && (reportsDivision(i + 1) || reportsDivision(target->second + 1)))
            branch.operations.clear();
    }
}

// The labels that every path from that line passes, before it has run that many instructions or met anything slow.
std::set<std::size_t> Listing::labelsAhead(std::size_t from, long instructions) const
{
    const auto isSlow = [](const Operation& operation) { return operation.kind == OperationKind::Intrinsic; };
    const auto costs = [](const Operation& operation) {
        return operation.kind != OperationKind::Move && operation.kind != OperationKind::Store;
    };
    std::set<std::size_t> labels;
    for (std::size_t i = from; i < m_lines.size() && instructions >= 0; ++i) {
        const CodeLine& line = m_lines[i];
        const std::vector<Operation>& operations = line.instruction.operations;
        const bool isHook = line.callee == Callee::BlockHook || line.callee == Callee::AccessHook;
        if ((line.instruction.flow == MachineInstruction::Flow::Calls && !isHook)
            || std::any_of(operations.begin(), operations.end(), isSlow))
            break;
        if (line.instruction.flow == MachineInstruction::Flow::Leaves) {
            labels.merge(labelsAfter(i, instructions - 1));
            break;
        }
        if (line.endsBlock)
            labels.insert(i);
        instructions
            -= std::count_if(operations.begin(), operations.end(), costs) + (line.callee == Callee::AccessHook ? 1 : 0);
    }
    return labels;
}

std::set<std::size_t> Listing::labelsAfter(std::size_t jump, long instructions) const
{
    const MachineInstruction& instruction = m_lines[jump].instruction;
    const auto target = m_labels.find(instruction.label);
    if (target == m_labels.end())
        return {};
    std::set<std::size_t> taken = labelsAhead(target->second, instructions);
    if (instruction.operations.empty() || taken.empty())
        return taken;
    const std::set<std::size_t> passed = labelsAhead(jump + 1, instructions);
    std::set<std::size_t> common;
    std::set_intersection(
        taken.begin(), taken.end(), passed.begin(), passed.end(), std::inserter(common, common.end()));
    return common;
}

} // namespace emucc
