#include "core/run/access_counts.h"

#include "core/base/tr.h"
#include "core/base/units.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <map>

namespace warpdesk {
namespace {

double ratio(qint64 amount, qint64 over)
{
    return static_cast<double>(amount) / static_cast<double>(std::max<qint64>(over, 1));
}

QString tenths(double value)
{
    return QLocale().toString(std::round(value * 10) / 10);
}

QString accessLabel(const AccessCount& count)
{
    const bool isGlobal = count.space == MemorySpace::Global;
    switch (count.kind) {
    case AccessKind::Load:
        return isGlobal ? Tr::tr("Global load") : Tr::tr("Shared load");
    case AccessKind::Store:
        return isGlobal ? Tr::tr("Global store") : Tr::tr("Shared store");
    case AccessKind::Atomic:
        return isGlobal ? Tr::tr("Global atomic") : Tr::tr("Shared atomic");
    }
    return {};
}

QString briefCost(const AccessCount& count)
{
    if (count.space == MemorySpace::Shared)
        return count.isWasteful() ? Tr::tr("%1-way conflict").arg(tenths(count.waste())) : Tr::tr("no conflict");
    const QString sectors = tenths(ratio(count.transactions, count.requests));
    if (count.isWasteful())
        return Tr::tr("%1 sectors, ideal %2").arg(sectors, tenths(ratio(count.ideal, count.requests)));
    return sectors == tenths(1) ? Tr::tr("1 sector") : Tr::tr("%1 sectors").arg(sectors);
}

QString adviceOn(const AccessCount& count)
{
    if (!count.isWasteful())
        return Tr::tr("It could not be better.");
    return count.space == MemorySpace::Global ? Tr::tr("Let neighbouring threads touch neighbouring addresses.")
                                              : Tr::tr("Several threads need the same bank, and must take turns. "
                                                       "Padding each row by one element often fixes that.");
}

// Series that share an access are added up where it costs them the same. Where it does not, each count keeps the names
// of its series, since an average would hide the one that wastes.
QList<AccessCount> withSeriesMerged(const QList<AccessCount>& counts)
{
    using Place = std::tuple<QString, int, MemorySpace, AccessKind>;
    const auto placeOf
        = [](const AccessCount& count) { return Place(count.file, count.line, count.space, count.kind); };
    QList<AccessCount> merged;
    std::map<Place, std::map<QString, qsizetype>> indexOfCost;
    for (const AccessCount& count : counts) {
        const auto [known, isNew] = indexOfCost[placeOf(count)].try_emplace(briefCost(count), merged.size());
        if (isNew) {
            merged << count;
            continue;
        }
        AccessCount& sum = merged[known->second];
        for (const auto part : {&AccessCount::requests, &AccessCount::transactions, &AccessCount::ideal})
            sum.*part = static_cast<qint64>(static_cast<quint64>(sum.*part) + count.*part); // a file may hold anything
        sum.series += (sum.series.isEmpty() || count.series.isEmpty() ? "" : ", ") + count.series;
    }
    for (AccessCount& count : merged)
        if (indexOfCost[placeOf(count)].size() == 1)
            count.series.clear();
    return merged;
}

QString accessWithSeries(const AccessCount& count)
{
    return count.series.isEmpty() ? accessLabel(count) : Tr::tr("%1 (%2)").arg(accessLabel(count), count.series);
}

LineCost costOf(int line, QList<AccessCount> counts)
{
    LineCost cost{line, {}, {}, std::ranges::any_of(counts, &AccessCount::isWasteful)};
    std::ranges::stable_sort(counts, {}, [](const AccessCount& count) {
        return std::tuple(count.space, -count.waste(), -ratio(count.transactions, count.requests));
    });
    QStringList worst;
    for (qsizetype index = 0; index < counts.size(); ++index) {
        const AccessCount& count = counts[index];
        if (index == 0 || counts[index - 1].space != count.space)
            worst << briefCost(count);
        cost.details
            << Tr::tr("%1, per warp request: %2. %3").arg(accessWithSeries(count), briefCost(count), adviceOn(count));
    }
    cost.brief = worst.join(" · ");
    return cost;
}

} // namespace

double AccessCount::waste() const
{
    return ratio(transactions, ideal);
}

QList<LineCost> lineCosts(const QList<AccessCount>& counts)
{
    std::map<int, QList<AccessCount>> byLine;
    for (const AccessCount& count : withSeriesMerged(counts))
        byLine[count.line] << count;
    QList<LineCost> costs;
    for (const auto& [line, onLine] : byLine)
        costs << costOf(line, onLine);
    return costs;
}

QList<QStringList> accessTable(const QList<AccessCount>& counts)
{
    QList<QStringList> rows{{Tr::tr("Line"), Tr::tr("Access"), Tr::tr("Warp requests"), Tr::tr("Per request")}};
    for (const AccessCount& count : withSeriesMerged(counts))
        rows.append({count.file + ':' + QString::number(count.line), accessWithSeries(count),
            formatExactCount(count.requests), briefCost(count)});
    return rows;
}

QString explainAccessCounts(const QList<AccessCount>& counts)
{
    if (counts.isEmpty())
        return Tr::tr("No kernel here touched global or shared memory.");
    const auto has
        = [&counts](MemorySpace space) { return std::ranges::count(counts, space, &AccessCount::space) > 0; };
    QStringList sentences{Tr::tr("The 32 threads of a warp ask for memory together, as one request.")};
    if (has(MemorySpace::Global))
        sentences << Tr::tr("Global memory answers in 32-byte sectors: 32 neighbouring floats take 4, and 32 scattered "
                            "ones take 32.");
    if (has(MemorySpace::Shared))
        sentences << Tr::tr("Shared memory has 32 banks: in an n-way conflict, n threads need the same bank and take "
                            "turns.");
    return sentences.join(' ');
}

} // namespace warpdesk
