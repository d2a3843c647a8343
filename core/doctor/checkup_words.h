#pragma once

#include "core/doctor/checkup.h"

// What the page, the terminal and the report say of a Checkup, besides its Findings.
namespace warpdesk {

[[nodiscard]] QString linkTitle(Link link);
// What this link of the chain is, for someone who has never met it.
[[nodiscard]] QString linkPurpose(Link link);
[[nodiscard]] QString healthLabel(Health health);
// Sums up a link in a few words, such as "CUDA 12.9.86".
[[nodiscard]] QString linkSummary(const Checkup& checkup, Link link);
// Sums up the whole Checkup in one sentence.
[[nodiscard]] QString verdictOf(const Checkup& checkup);

// A card, a toolkit or a tool that was found, as a link lists it.
struct Detail {
    QString name;
    QString remark = {};
    QString path = {};
    bool isRefused = false;
};
[[nodiscard]] QList<Detail> linkDetails(const Checkup& checkup, Link link);

} // namespace warpdesk
