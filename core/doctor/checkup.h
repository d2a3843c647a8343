#pragma once

#include "core/findings/finding.h"
#include "core/profile/profile.h"

namespace warpdesk {

// A link in the chain from a card to a running kernel.
enum class Link { Gpu, Driver, Toolkit, HostCompiler, TestBuild, TestRun };
constexpr auto namesOf(Link /*tag*/)
{
    using enum Link;
    return enumNames<Link>({{Gpu, "gpu"}, {Driver, "driver"}, {Toolkit, "toolkit"}, {HostCompiler, "host-compiler"},
        {TestBuild, "test-build"}, {TestRun, "test-run"}});
}
inline constexpr std::array allLinks{
    Link::Gpu, Link::Driver, Link::Toolkit, Link::HostCompiler, Link::TestBuild, Link::TestRun};

enum class Health { Pending, NotTried, Good, Warning, Broken };
constexpr auto namesOf(Health /*tag*/)
{
    using enum Health;
    return enumNames<Health>(
        {{Pending, "pending"}, {NotTried, "not-tried"}, {Good, "ok"}, {Warning, "warning"}, {Broken, "broken"}});
}

struct LinkState {
    Health health = Health::Pending;
    QList<Finding> findings = {}; // the gravest first
    QStringList commands = {};
    QString output = {};
    bool emulated = false;

    // Stores the link's Findings, and sets its health from the gravest of them, but to no better than `atBest`.
    void settle(QList<Finding> found, Health atBest = Health::Good);

    static void fields(auto& self, auto&& field)
    {
        field("health", self.health);
        field("findings", self.findings);
        field("commands", self.commands);
        field("output", self.output);
        field("emulated", self.emulated);
    }
};

// What the Doctor makes of a machine.
struct Checkup {
    Machine machine;
    Profile profile; // what it judged: resolved, and with no nvcc if there is no toolkit
    std::array<LinkState, allLinks.size()> links;
    bool cancelled = false;

    [[nodiscard]] LinkState& operator[](Link link) { return links.at(static_cast<std::size_t>(link)); }
    [[nodiscard]] const LinkState& operator[](Link link) const { return links.at(static_cast<std::size_t>(link)); }

    // Returns every link's Findings, root cause first: the gravest, and among those the earliest in the chain.
    [[nodiscard]] QList<Finding> findings() const;
    [[nodiscard]] Health health() const;
    // Returns the first broken link, or failing that the first with a warning.
    [[nodiscard]] std::optional<Link> weakestLink() const;
    [[nodiscard]] bool isComplete() const;

    static void fields(auto& self, auto&& field)
    {
        field("machine", self.machine);
        field("profile", self.profile);
        for (const Link link : allLinks)
            field(qPrintable(nameOf(link)), self[link]);
        field("cancelled", self.cancelled);
    }
};

} // namespace warpdesk
