// SPDX-License-Identifier: MIT
#include "checks/member_races.h"

#include "runtime/lasting.h"

#include <set>

namespace warpdesk_emu::checks {
namespace {

constexpr std::size_t mostMembers = 1 << 12; // for each place that copies

struct Width {
    Site site;
    std::size_t bytes;
};
std::array<Width, 1 << 12> widths{};

Width& widthSlotFor(Site site)
{
    return widths[static_cast<Address>(site) % widths.size()];
}

std::optional<std::size_t> widthAt(Site site)
{
    const Width& width = widthSlotFor(site);
    return width.site == site ? std::optional(width.bytes) : std::nullopt;
}

struct RacedMember {
    std::size_t bytes;
    std::uint64_t block; // of its writer, whose own copy is no race
    unsigned thread;
    bool isGarbled = false;
};

struct StructCopy {
    Finding finding;
    std::map<Address, RacedMember> members = {};
};

struct StructCopies {
    std::map<Site, StructCopy> pending;
    std::set<Site> warned;
    std::set<Site> givenExtraTime;
    std::optional<Site> tried;
    std::vector<std::pair<const Address, RacedMember>*> garbled;
};

// Doing it again undoes it.
void toggleGarbling(std::pair<const Address, RacedMember>& member)
{
    member.second.isGarbled = !member.second.isGarbled;
    for (Address at = member.first; at < member.first + member.second.bytes; ++at)
        *pointerTo(at) ^= 0x55U;
}

} // namespace

void noteWidth(Site site, std::size_t bytes)
{
    widthSlotFor(site) = {site, bytes};
}

bool doubtMemberRead(const Race& race, Span written)
{
    const auto [read, write]
        = isRead(race.later.use()) ? std::pair(race.later, race.earlier) : std::pair(race.earlier, race.later);
    const std::optional<std::size_t> writeBytes = widthAt(write.site());
    if (race.allocation->isShared() || race.earlier.time() < timeline.launchStart() || holdsProblem()
        || read.use() != Use::Read || write.use() != Use::Write || !writeBytes || widthAt(read.site()) <= writeBytes)
        return false;

    auto& copies = lasting<StructCopies>();
    const auto [place, isNew] = copies.pending.try_emplace(read.site());
    StructCopy& copy = place->second;
    if (isNew)
        copy.finding = race.finding(race.id(), placeOf(race.later.site()));
    if (isNew && copies.warned.insert(read.site()).second && !isIgnored(race.id()))
        warnAfterLaunch(inKernel("member-race", {placeOf(write.site())}, placeOf(read.site())));
    if (copy.members.size() < mostMembers)
        copy.members.insert({written.begin, {written.bytes, timeline.blockAt(write.time()), write.thread()}});
    return true;
}

bool memberReadDeservesExtraTime()
{
    auto& copies = lasting<StructCopies>();
    bool isFirstTime = false;
    for (const auto& [site, copy] : copies.pending)
        isFirstTime |= copies.givenExtraTime.insert(site).second;
    return isFirstTime;
}

std::vector<Trial> memberTrials()
{
    std::vector<Trial> trials;
    for (const auto& [site, copy] : lasting<StructCopies>().pending) {
        const auto alter
            = [tried = site](bool isOn) { lasting<StructCopies>().tried = isOn ? std::optional(tried) : std::nullopt; };
        if (!isIgnored(copy.finding.id.c_str()))
            trials.push_back({copy.finding, alter});
    }
    return trials;
}

void forgetMemberReads()
{
    lasting<StructCopies>().pending.clear();
}

void garbleMembers(Span span, Stamp read)
{
    auto& copies = lasting<StructCopies>();
    if (copies.tried != read.site())
        return;
    std::map<Address, RacedMember>& members = copies.pending.at(read.site()).members;
    for (auto each = members.lower_bound(span.begin); each != members.end() && each->first < span.end(); ++each) {
        const RacedMember& member = each->second;
        if (!member.isGarbled && (member.thread != read.thread() || member.block != timeline.blockAt(read.time()))) {
            toggleGarbling(*each);
            copies.garbled.push_back(&*each);
        }
    }
}

void restoreMembers()
{
    auto& garbled = lasting<StructCopies>().garbled;
    for (auto* member : garbled)
        toggleGarbling(*member);
    garbled.clear();
}

} // namespace warpdesk_emu::checks
