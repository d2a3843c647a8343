// SPDX-License-Identifier: MIT
#include "driver/profiled_assembly.h"

#include "driver/cccl.h"
#include "driver/machine_code.h"
#include "driver/profiled_source.h"

#include <cctype>
#include <filesystem>
#include <set>
#include <utility>

namespace emucc {
namespace {

constexpr std::string_view blockHook = "__sanitizer_cov_trace_pc";

// The runtime's own functions may make accesses too, as an atomic does.
enum class Callee { BlockHook, AccessHook, Runtime, Other };

Callee kindOfCallee(std::string_view name)
{
    if (name == blockHook)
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

struct CodeFile {
    std::string path; // as the assembler wants it between quotes
    bool isOwn = false;
    bool isIntrinsic = false;
};

struct CodePlace {
    long file = 0;
    long line = 0;
    long column = 0;
};

struct CodeLine {
    std::string_view text;
    MachineInstruction instruction;
    CodePlace place; // the latest in the program's own files
};

class Annotator {
public:
    Annotator(std::string_view assembly, bool keepsPaths)
        : m_keepsPaths(keepsPaths)
    {
        for (std::size_t begin = 0, end = 0; begin < assembly.size(); begin = end + 1) {
            end = std::min(assembly.find('\n', begin), assembly.size());
            read(assembly.substr(begin, end - begin));
        }
    }

    std::string write()
    {
        std::size_t begin = 0;
        for (std::size_t i = 0; i < m_lines.size(); ++i) {
            const CodeLine& line = m_lines[i];
            const bool endsFunction = startsWith(line.text, "\t.cfi_endproc");
            if (line.instruction.flow != MachineInstruction::Flow::Leaves && !isJumpTarget(line.text) && !endsFunction
                && i + 1 < m_lines.size())
                continue;
            writeBlock({begin, i + 1});
            begin = i + 1;
            if (endsFunction)
                writeRecords();
        }
        return std::move(m_output);
    }

private:
    void read(std::string_view text)
    {
        const std::string_view value = text.substr(std::min(text.find_first_of(" \t", 1), text.size()));
        MachineInstruction instruction;
        if (startsWith(text, "\t.file") && value.find_first_of("0123456789") < value.find('"')) {
            readFile(value);
        } else if (startsWith(text, "\t.loc") && text.size() - value.size() == 5) {
            readPlace(value);
        } else if (text.size() > 1 && text[0] == '\t' && std::islower(static_cast<unsigned char>(text[1])) != 0) {
            instruction = decodeInstruction(text);
        } else if (startsWith(text, "\t.type") && text.find("function") != std::string_view::npos) {
            m_entered = value.substr(1, value.find(',') - 1);
            m_place = {};
        }
        if (startsWith(text, "\t.cfi_startproc"))
            m_functionAt[m_lines.size()] = m_function = m_entered.empty() ? m_function : m_entered;
        m_lines.push_back({text, std::move(instruction), m_place});
    }

    // clang++ gives the folder and the name apart.
    void readFile(std::string_view value)
    {
        std::string path(value.substr(value.find('"') + 1, value.rfind('"') - value.find('"') - 1));
        if (const std::size_t gap = path.find("\" \""); gap != std::string::npos)
            path = path[gap + 3] == '/' ? path.substr(gap + 3) : path.replace(gap, 3, "/");
        const auto has = [&](const char* part) { return path.find(part) != std::string::npos; };
        CodeFile& file = m_files[std::strtol(value.data(), nullptr, 10)];
        file.isOwn = !has("/usr/include/") && !has("/include/c++/") && !has("/emulator/include/") && !isInCccl(path);
        file.isIntrinsic = isIntrinsicHeader(path);
        if (!m_keepsPaths && !startsWith(path, "/"))
            path = escaped(std::filesystem::current_path().string()) + '/' + path;
        file.path = std::move(path);
    }

    static std::string escaped(const std::string& text)
    {
        std::string result;
        for (const char character : text)
            result += character == '"' || character == '\\' ? std::string{'\\', character}
                : character == '\n'                         ? "?"
                                                            : std::string{character};
        return result;
    }

    void readPlace(std::string_view value)
    {
        CodePlace place;
        char* next = nullptr;
        place.file = std::strtol(value.data(), &next, 10);
        place.line = std::strtol(next, &next, 10);
        place.column = std::strtol(next, &next, 10);
        const CodeFile& file = m_files[place.file];
        if (!m_entered.empty()) {
            m_function = std::exchange(m_entered, {});
            // The loop over a block's threads is no part of any of them.
            if (file.isIntrinsic || startsWith(m_function, "_ZN12warpdesk_emu10runThreads"))
                m_intrinsics.insert(m_function);
        }
        if (file.isOwn && place.line > 0)
            m_place = place;
    }

    // Every hook that is kept gets the instructions up to the next, and the first also those before it.
    void writeBlock(Range block)
    {
        const auto calls = [&](Callee kind) {
            return [kind](const CodeLine& line) { return kindOfCallee(line.instruction.callee) == kind; };
        };
        const auto first = m_lines.begin() + static_cast<std::ptrdiff_t>(block.begin);
        const auto last = m_lines.begin() + static_cast<std::ptrdiff_t>(block.end);
        bool needsBlockHook = std::none_of(first, last, calls(Callee::AccessHook));
        std::optional<std::size_t> record;
        m_text.clear();
        m_textFile = -1;
        m_arguments.clear();
        m_irregular = {warpdesk_emu::estimates::loadedRegister};
        for (std::size_t i = block.begin; i < block.end; ++i) {
            if (const auto function = m_functionAt.find(i); function != m_functionAt.end())
                m_isInIntrinsic = m_intrinsics.count(function->second) > 0;
            const CodeLine& line = m_lines[i];
            const Callee callee = kindOfCallee(line.instruction.callee);
            if (callee == Callee::BlockHook && (m_isInIntrinsic || !std::exchange(needsBlockHook, false)))
                continue;
            m_output.append(line.text) += '\n';
            if (callee == Callee::BlockHook || callee == Callee::AccessHook) {
                if (record)
                    m_records[*record] = takeText();
                record = addRecord();
            } else if (callee == Callee::Runtime) {
                m_records[addRecord()] = fileLine(line.place)
                    + operationLine({OperationKind::RuntimeAccess, {}, {}, line.instruction.callee}, line.place);
            }
            if (!m_isInIntrinsic)
                describe(line, callee);
        }
        if (record)
            m_records[*record] = takeText();
    }

    void describe(const CodeLine& line, Callee callee)
    {
        const CallingConvention& convention = callingConvention();
        for (const Operation& operation : line.instruction.operations) {
            add(operation, line.place);
            const auto isIrregular = [&](Register source) { return m_irregular.count(source) > 0; };
            if (operation.kind == OperationKind::Integer || operation.kind == OperationKind::Intrinsic
                || std::any_of(operation.sources.begin(), operation.sources.end(), isIrregular))
                m_irregular.insert(operation.target);
            else if (operation.target != warpdesk_emu::estimates::loadedRegister)
                m_irregular.erase(operation.target);
            m_irregular.erase(warpdesk_emu::estimates::noRegister);
            if (std::count(convention.arguments.begin(), convention.arguments.end(), operation.target) > 0)
                m_arguments.insert(operation.target);
        }
        if (line.instruction.flow != MachineInstruction::Flow::Calls)
            return;
        std::vector<Register> arguments(m_arguments.begin(), m_arguments.end());
        if (callee == Callee::Runtime
            && m_arguments.erase(convention.arguments[0]) > 0) // an atomic's address and operand
            arguments = {convention.arguments[0], {}, m_arguments.empty() ? Register{} : *m_arguments.rbegin()};
        m_arguments.clear();
        if (callee == Callee::AccessHook)
            add({OperationKind::Access, warpdesk_emu::estimates::loadedRegister, {convention.arguments[0]},
                    m_irregular.count(convention.arguments[0]) > 0 ? warpdesk_emu::estimates::irregularNote : ""},
                line.place);
        if (callee == Callee::AccessHook || callee == Callee::BlockHook)
            return;
        const std::string_view name = line.instruction.callee;
        add({m_intrinsics.count(name) > 0 ? OperationKind::Intrinsic : OperationKind::Call, convention.integerResult,
                arguments, name},
            line.place);
        add({OperationKind::Move, convention.realResult, {convention.integerResult}}, line.place);
    }

    void add(const Operation& operation, const CodePlace& place)
    {
        if (std::exchange(m_textFile, place.file) != place.file)
            m_text += fileLine(place);
        m_text += operationLine(operation, place);
    }

    std::string fileLine(const CodePlace& place)
    {
        return std::string{static_cast<char>(OperationKind::File), ' '}
        + (place.line > 0 ? m_files[place.file].path : "") + "\\n";
    }

    static std::string operationLine(Operation operation, const CodePlace& place)
    {
        std::string text{static_cast<char>(operation.kind)};
        const auto append = [&](long number) { text.append(" ").append(std::to_string(number)); };
        append(place.line);
        append(place.column);
        append(operation.target);
        // A call's last arguments are its floating-point ones, which matter most.
        operation.sources.insert(operation.sources.begin(), 3, warpdesk_emu::estimates::noRegister);
        std::for_each(operation.sources.end() - 3, operation.sources.end(), append);
        return text.append(" ").append(operation.name).append("\\n");
    }

    std::string takeText()
    {
        m_textFile = -1;
        return std::exchange(m_text, {});
    }

    [[nodiscard]] std::string labelOf(std::size_t record) const
    {
        return ".Lwarpdesk" + std::to_string(m_written + record);
    }

    std::size_t addRecord()
    {
        m_output += pointerInCode(labelOf(m_records.size()));
        m_records.emplace_back();
        return m_records.size() - 1;
    }

    void writeRecords()
    {
        m_output += "\t.pushsection .data\n";
        for (std::size_t i = 0; i < m_records.size(); ++i)
            m_output.append("\t.balign 4\n" + labelOf(i) + ":\n\t.long 0, " + std::to_string(m_records.size()))
                .append("\n\t.string \"" + m_records[i] + "\"\n");
        m_output += "\t.popsection\n";
        m_written += m_records.size();
        m_records.clear();
    }

    bool m_keepsPaths;
    std::vector<CodeLine> m_lines;
    std::map<long, CodeFile> m_files;
    std::map<std::size_t, std::string_view> m_functionAt; // by the line where it starts
    std::set<std::string_view> m_intrinsics;
    std::string_view m_entered; // a function whose first place has not come yet
    std::string_view m_function;
    CodePlace m_place;

    std::string m_output;
    std::vector<std::string> m_records; // of the function that is being written
    std::size_t m_written = 0;
    bool m_isInIntrinsic = false;
    std::string m_text;
    long m_textFile = -1;
    std::set<Register> m_arguments; // those set since the last call
    std::set<Register> m_irregular; // those that this block has loaded, masked or divided
};

} // namespace

std::string withOperationRecords(const std::string& assembly, bool keepsPaths)
{
    return Annotator(assembly, keepsPaths).write();
}

} // namespace emucc
