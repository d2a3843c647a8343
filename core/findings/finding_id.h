#pragma once

#include "core/base/enum_names.h"
#include "core/findings/known_finding_ids.h"

namespace warpdesk {

// A property that several kinds of Finding share. The catalogue lists each entry's tags.
enum class FindingTag {
    Emulator, // the emulator or its compiler reported it
    FaultInCode, // it blames the user's code, and not a tool or the machine
    CheckMayFindLine, // a run as EmuChecked may name the line behind it
    MayPassOnGpu, // the fault may come from how the emulator rounds or orders blocks
    Connection, // ssh, Slurm or the agent failed, so the work itself was not at fault
    Race,
    Crash,
    Cancelled,
    PartlyChecked,
    PartlyTraced,
    MemoryShort,
    CostlyLine, // an estimate blames a line, and the remedy is shown beside it
};
constexpr auto namesOf(FindingTag /*tag*/)
{
    using enum FindingTag;
    return enumNames<FindingTag>({{Emulator, "emulator"}, {FaultInCode, "fault-in-code"},
        {CheckMayFindLine, "check-may-find-line"}, {MayPassOnGpu, "may-pass-on-gpu"}, {Connection, "connection"},
        {Race, "race"}, {Crash, "crash"}, {Cancelled, "cancelled"}, {PartlyChecked, "partly-checked"},
        {PartlyTraced, "partly-traced"}, {MemoryShort, "memory-short"}, {CostlyLine, "costly-line"}});
}

// Names a kind of Finding. The build makes a constant for each entry of the catalogue, so "build-failed" is
// FindingId::BuildFailed. An id that is read from a file or a program may also be one that the catalogue lacks.
class FindingId : public KnownFindingIds {
public:
    FindingId() = default;
    FindingId(Known id); // NOLINT(google-explicit-constructor): the constants are meant to be used as ids

    [[nodiscard]] static FindingId parse(const QString& name);
    [[nodiscard]] const QString& toString() const { return m_name; }
    [[nodiscard]] bool has(FindingTag tag) const;
    bool operator==(const FindingId& other) const { return m_name == other.m_name; }

private:
    QString m_name;
};

} // namespace warpdesk
