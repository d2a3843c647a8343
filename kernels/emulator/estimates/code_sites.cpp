// SPDX-License-Identifier: MIT
#include "estimates/code_sites.h"

#include "runtime/lasting.h"

#include <map>

namespace warpdesk_emu::estimates {
namespace {

struct KnownCode {
    std::deque<CodeSite> sites{1}; // the first is the unrecorded one
    std::vector<Line> lines{1};
    std::map<std::pair<std::string, int>, LineIndex> lineIndices{{{"", 0}, 0}};
    std::map<std::string, Routine> routines;
};

LineIndex indexOfLine(const std::string& file, int number)
{
    auto& code = lasting<KnownCode>();
    const auto [found, isNew] = code.lineIndices.try_emplace({file, number}, static_cast<LineIndex>(code.lines.size()));
    if (isNew)
        code.lines.push_back({file, number});
    return found->second;
}

const Routine& knownRoutine(const std::string& symbol, bool isIntrinsic)
{
    auto& routines = lasting<KnownCode>().routines;
    const auto found = routines.find(symbol);
    return found != routines.end() ? found->second : routines[symbol] = routineNamed(symbol, isIntrinsic);
}

// As in atomicUpdate<AtomicOperation::Add, float>.
bool namesRealAtomic(const std::string& symbol)
{
    return symbol.find("EfEE") != std::string::npos || symbol.find("EdEE") != std::string::npos;
}

void addOperation(CodeSite& site, const char* text, const char* end, const std::string& file)
{
    const auto kind = static_cast<OperationKind>(*text++);
    const auto number = [&] {
        char* next = nullptr;
        const unsigned long value = std::strtoul(text, &next, 10);
        text = next;
        return value;
    };
    const LineIndex line = indexOfLine(file, static_cast<int>(number()));
    Operation operation{kind, static_cast<Register>(number()), {}, false, false, line, nullptr};
    for (Register& source : operation.sources)
        source = static_cast<Register>(number());
    const std::string name(text + 1, end);
    operation.isStore = name == storeNote;
    operation.isWide = name == wideNote;
    site.isPredicated |= kind == OperationKind::Branch && name == shortNote;
    site.hasBranch |= kind == OperationKind::Branch;

    if (kind == OperationKind::Access || kind == OperationKind::RuntimeAccess) {
        site.line = line;
        site.isIrregular = name == irregularNote;
        site.isOnReals = namesRealAtomic(name);
    } else if (kind == OperationKind::Intrinsic || kind == OperationKind::Call) {
        operation.routine = &knownRoutine(name, kind == OperationKind::Intrinsic);
        site.instructions += operation.routine->instructions();
        site.hasBarrier |= operation.routine->effect == Routine::Effect::Barrier;
        site.assumesNoAliasing |= operation.routine->effect == Routine::Effect::NoAliasing;
        site.assumesVectors |= operation.routine->effect == Routine::Effect::Vectors;
        if (!operation.routine->unknown.empty())
            site.unknown = operation.routine->unknown;
    } else if (kind != OperationKind::Move && kind != OperationKind::Store) {
        ++site.instructions;
    }
    if (kind != OperationKind::RuntimeAccess && (kind != OperationKind::Move || operation.target != noRegister))
        site.operations.push_back(operation);
}

} // namespace

const std::vector<Line>& sourceLines()
{
    return lasting<KnownCode>().lines;
}

std::deque<CodeSite>& codeSites()
{
    return lasting<KnownCode>().sites;
}

Node storingNodeOf(Node node)
{
    std::deque<CodeSite>& sites = codeSites();
    if (sites[node].storing == 0) {
        sites[node].storing = static_cast<Node>(sites.size());
        sites.emplace_back(sites[node]).node = sites[node].storing;
    }
    return sites[node].storing;
}

std::uint32_t readRecord(const SiteRecord& record)
{
    CodeSite& site = codeSites().emplace_back();
    site.node = static_cast<Node>(codeSites().size() - 1);
    site.sitesInFunction = record.sitesInFunction;
    std::string file;
    for (const char* text = pointerTo<char>(addressOf(&record) + offsetof(SiteRecord, text)); *text != '\0';) {
        const char* const end = std::strchr(text, '\n');
        if (static_cast<OperationKind>(*text) == OperationKind::File)
            file.assign(text + 2, end);
        else
            addOperation(site, text, end, file);
        text = end + 1;
    }
    return site.node + 1;
}

} // namespace warpdesk_emu::estimates
