#pragma once

#include "core/base/json.h"

#include <QStringList>

// How the warps of emulated kernels used memory, by source line.
namespace warpdesk {

enum class MemorySpace { Global, Shared };
constexpr auto namesOf(MemorySpace /*tag*/)
{
    using enum MemorySpace;
    return enumNames<MemorySpace>({{Global, "global"}, {Shared, "shared"}});
}

enum class AccessKind { Load, Store, Atomic };
constexpr auto namesOf(AccessKind /*tag*/)
{
    using enum AccessKind;
    return enumNames<AccessKind>({{Load, "load"}, {Store, "store"}, {Atomic, "atomic"}});
}

struct AccessCount {
    QString file; // the name alone
    int line = 0;
    MemorySpace space = MemorySpace::Global;
    AccessKind kind = AccessKind::Load;
    qint64 requests = 0; // one for each access by a whole warp
    qint64 transactions = 0; // 32-byte sectors of global memory, or passes through the banks of shared memory
    qint64 ideal = 0; // the fewest transactions that the same bytes could take
    QString series = {}; // whose launches made them

    // Returns the transactions divided by the ideal number, so 1 is the best.
    [[nodiscard]] double waste() const;
    // Tells whether the waste is more than the little that the edge of the data adds.
    [[nodiscard]] bool isWasteful() const { return waste() >= 1.05; }
    bool operator==(const AccessCount&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("file", self.file);
        field("line", self.line);
        field("space", self.space);
        field("kind", self.kind);
        field("requests", self.requests);
        field("transactions", self.transactions);
        field("ideal", self.ideal);
        field("series", self.series, json::WhenSet{});
    }
};

// All that was counted on one line, in words.
struct LineCost {
    int line = 0;
    QString brief; // for a margin: the worst access to each space
    QStringList details; // a sentence for each access
    bool isWasteful = false;
};

// Sums up the counts of one file for each line, in rising order.
[[nodiscard]] QList<LineCost> lineCosts(const QList<AccessCount>& counts);
// Returns a header, then a row for each count.
[[nodiscard]] QList<QStringList> accessTable(const QList<AccessCount>& counts);
// What the numbers mean, for each space that `counts` has.
[[nodiscard]] QString explainAccessCounts(const QList<AccessCount>& counts);

} // namespace warpdesk
