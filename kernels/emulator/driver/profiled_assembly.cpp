// SPDX-License-Identifier: MIT
#include "driver/profiled_assembly.h"

#include "driver/listing.h"
#include "driver/source.h"

#include <utility>

namespace emucc {
namespace {

using warpdesk_emu::estimates::loadedRegister;
using warpdesk_emu::estimates::noRegister;

constexpr int savedRegisters = 5;

class RecordText {
public:
    void add(Operation operation, const CodePlace& place)
    {
        if (std::exchange(m_file, place.file) != place.file)
            m_text += std::string{static_cast<char>(OperationKind::File), ' '} + (m_file != nullptr ? *m_file : "")
                + "\\n";
        m_text += static_cast<char>(operation.kind);
        const auto append = [&](long number) { m_text.append(" ").append(std::to_string(number)); };
        append(place.line);
        append(operation.target);
        // A call's last arguments are its floating-point ones, which matter most.
        operation.sources.insert(operation.sources.begin(), 3, noRegister);
        std::for_each(operation.sources.end() - 3, operation.sources.end(), append);
        m_text.append(" ").append(operation.name).append("\\n");
    }

    [[nodiscard]] std::string take() { return std::exchange(*this, {}).m_text; }

private:
    std::string m_text;
    const std::string* m_file = nullptr;
};

// Describes the instructions of one basic block, in order.
class BlockDescriber {
public:
    explicit BlockDescriber(const Listing& listing)
        : m_listing(listing)
    {
    }

    void describe(const CodeLine& line)
    {
        for (const Operation& operation : line.instruction.operations) {
            text.add(operation, line.place);
            follow(operation);
        }
        if (line.instruction.flow != MachineInstruction::Flow::Calls)
            return;
        const Register address = hostProcessor().convention.arguments.front();
        if (line.callee == Callee::AccessHook)
            text.add({OperationKind::Access, loadedRegister, {address},
                         std::exchange(m_irregular, {loadedRegister}).count(address) > 0
                             ? warpdesk_emu::estimates::irregularNote
                             : ""},
                line.place);
        else if (line.callee != Callee::BlockHook)
            describeCall(line);
        m_arguments.clear();
        if (address == hostProcessor().convention.integerResult) // it no longer holds an address
            m_irregular.erase(address);
    }

    RecordText text;

private:
    void follow(const Operation& operation)
    {
        for (const Register temporary : hostProcessor().convention.temporaries)
            if (std::count(operation.sources.begin(), operation.sources.end(), temporary) > 0)
                m_arguments.erase(temporary);
        const std::vector<Register>& arguments = hostProcessor().convention.arguments;
        if (std::count(arguments.begin(), arguments.end(), operation.target) > 0)
            m_arguments.insert(operation.target);
        if (operation.target == noRegister || operation.target == loadedRegister)
            return;
        const auto isIrregular = [&](Register source) { return m_irregular.count(source) > 0; };
        if (operation.kind == OperationKind::Integer || operation.kind == OperationKind::Intrinsic
            || std::any_of(operation.sources.begin(), operation.sources.end(), isIrregular))
            m_irregular.insert(operation.target);
        else
            m_irregular.erase(operation.target);
    }

    void describeCall(const CodeLine& line)
    {
        const CallingConvention& convention = hostProcessor().convention;
        std::vector<Register> arguments(m_arguments.begin(), m_arguments.end());
        // For an atomic, the first source is its address and the last its operand.
        if (const Register first = convention.arguments.front();
            line.callee == Callee::Runtime && m_arguments.erase(first) > 0)
            arguments = {first, noRegister, m_arguments.empty() ? noRegister : *m_arguments.rbegin()};
        const std::string_view name = line.instruction.callee;
        const OperationKind kind = m_listing.isIntrinsic(name) ? OperationKind::Intrinsic : OperationKind::Call;
        // A function that calls itself keeps its registers in local memory meanwhile.
        for (int saved = name == line.function ? savedRegisters : 0; saved > 0; --saved)
            text.add({OperationKind::Local, noRegister, {}, warpdesk_emu::estimates::storeNote}, line.place);
        text.add({kind, convention.integerResult, arguments, name}, line.place);
        text.add({OperationKind::Move, convention.realResult, {convention.integerResult}}, line.place);
    }

    const Listing& m_listing;
    std::set<Register> m_arguments; // those set since the last call
    std::set<Register> m_irregular{loadedRegister}; // those loaded, masked or divided since the last access
};

class Annotator {
public:
    explicit Annotator(const Listing& listing)
        : m_listing(listing)
    {
    }

    std::string write()
    {
        const std::vector<CodeLine>& lines = m_listing.lines();
        for (auto first = lines.begin(), last = first; first != lines.end(); first = last) {
            last = std::find_if(first, lines.end() - 1, [](const CodeLine& line) { return line.endsBlock; }) + 1;
            writeBlock(first, last);
            if (startsWith(last[-1].text, "\t.cfi_endproc") || last == lines.end())
                writeRecords();
        }
        return std::move(m_output);
    }

private:
    using Lines = std::vector<CodeLine>::const_iterator;

    // Every hook that is kept gets the instructions up to the next, and the first also those before it.
    void writeBlock(Lines first, Lines last)
    {
        bool needsBlockHook
            = std::none_of(first, last, [](const CodeLine& line) { return line.callee == Callee::AccessHook; });
        BlockDescriber block(m_listing);
        std::optional<std::size_t> record;
        for (; first != last; ++first) {
            const CodeLine& line = *first;
            const bool isCounted = !m_listing.isIntrinsic(line.function);
            if (line.callee == Callee::BlockHook && (!isCounted || !std::exchange(needsBlockHook, false)))
                continue;
            m_output.append(hostProcessor().withLongReach(line.text)) += '\n';
            if (line.callee == Callee::Runtime) {
                RecordText access;
                access.add({OperationKind::RuntimeAccess, noRegister, {}, line.instruction.callee}, line.place);
                m_records[addRecord()] = access.take();
            } else if (line.callee != Callee::Other) {
                if (record)
                    m_records[*record] = block.text.take();
                record = addRecord();
            }
            if (isCounted)
                block.describe(line);
        }
        if (record)
            m_records[*record] = block.text.take();
    }

    [[nodiscard]] std::string labelOf(std::size_t record) const
    {
        return ".Lwarpdesk" + std::to_string(m_written + record);
    }

    std::size_t addRecord()
    {
        m_output += hostProcessor().pointerInCode(labelOf(m_records.size()));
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

    const Listing& m_listing;
    std::string m_output;
    std::vector<std::string> m_records; // of the function that is being written
    std::size_t m_written = 0;
};

} // namespace

std::string withOperationRecords(const std::string& assembly, bool keepsPaths)
{
    return Annotator(Listing(assembly, keepsPaths)).write();
}

} // namespace emucc
