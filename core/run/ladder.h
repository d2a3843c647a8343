#pragma once

#include "core/run/chart.h"

// A lesson's steps against the library and against what the card can do.
namespace warpdesk {

// A step or a peer, at the largest size that it reached, with its best block size.
struct Rung {
    Curve curve; // for its words and its style
    Point point;
    CurvePoint time; // the median, or the estimate within its range
    QString peer; // a series id
    std::optional<double> ofPeer; // its rate over that of its peer at the same size
    std::optional<double> ofCeiling; // the least time that the card could take, over its time

    [[nodiscard]] double seconds() const { return time.value; }
};

// Returns a Run's rungs, in the lesson's order. An emulated Run has them only for its estimates.
[[nodiscard]] QList<Rung> ladderOf(const Run& run);
[[nodiscard]] QJsonArray ladderAsJson(const Run& run);
// The ceilings that were measured in a Run, or those of the card that it was estimated for.
[[nodiscard]] std::optional<Ceilings> ceilingsOf(const Run& run);

void fillLadder(Chart& chart, const Run& run);
// Fills a chart with each rung's rate against its arithmetic intensity, under the card's two ceilings.
void fillRoofline(Chart& chart, const Run& run);

} // namespace warpdesk
