#pragma once

#include "core/base/json.h"

#include <QStringList>

#include <array>

namespace warpdesk {

enum class Severity { Note, Warning, Blocker };
constexpr auto namesOf(Severity /*tag*/)
{
    return std::array{"note", "warning", "blocker"};
}

// Something known about a machine, that a remedy in resources/remedies.json can depend on or quote.
enum class Fact {
    // The system
    Linux,
    Wsl,
    Windows,
    OwnKernel,
    Container,
    Cluster,
    Apt,
    Ubuntu,
    Debian,
    Fedora,
    ArchLinux,
    // The card and its driver
    NoCard,
    NoGpu,
    NoDriver,
    ModuleBuilt,
    SecureBoot,
    OpenOnly,
    Gpu,
    Arch,
    DriverCuda,
    DriverBranch,
    LastDriver,
    NeededDriver,
    // What could be built with
    NoCompiler,
    NoPair,
    UnfitPair,
    NewestGcc,
    Installable,
    Conda,
    // The pair that the remedy suggests
    InUse,
    Toolkit,
    Release,
    Nvcc,
    Folder,
    Bin,
    Include,
    Lib,
    Compiler,
    CompilerPath,
    // The Finding has arguments
    Named,
};
constexpr auto namesOf(Fact /*tag*/)
{
    return std::array{"linux", "wsl", "windows", "own-kernel", "container", "cluster", "apt", "ubuntu", "debian",
        "fedora", "arch-linux", "no-card", "no-gpu", "no-driver", "module-built", "secure-boot", "open-only", "gpu",
        "arch", "driver-cuda", "driver-branch", "last-driver", "needed-driver", "no-compiler", "no-pair", "unfit-pair",
        "newest-gcc", "installable", "conda", "in-use", "toolkit", "release", "nvcc", "folder", "bin", "include", "lib",
        "compiler", "compiler-path", "named"};
}

struct KnownFact {
    Fact fact = Fact::Linux;
    QString value = {}; // empty for one that is merely true

    bool operator==(const KnownFact&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("fact", self.fact);
        field("value", self.value, json::WhenSet{});
    }
};

// Something that is wrong or worth knowing. The words are in the catalogue, under the id.
struct Finding {
    QString id;
    Severity severity = Severity::Blocker;
    QStringList arguments;
    QString evidence; // the tool's own words
    QList<KnownFact> facts = {}; // those behind a remedy that is particular to the machine

    [[nodiscard]] std::optional<QString> fact(Fact wanted) const
    {
        const auto known = std::ranges::find(facts, wanted, &KnownFact::fact);
        return known == facts.end() ? std::nullopt : std::optional(known->value);
    }
    bool operator==(const Finding&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("severity", self.severity);
        field("arguments", self.arguments);
        field("evidence", self.evidence);
        field("facts", self.facts, json::WhenSet{});
    }
};

[[nodiscard]] inline bool hasFinding(const QList<Finding>& findings, const QString& id)
{
    return std::ranges::find(findings, id, &Finding::id) != findings.end();
}

[[nodiscard]] inline bool hasBlocker(const QList<Finding>& findings)
{
    return std::ranges::count(findings, Severity::Blocker, &Finding::severity) > 0;
}

} // namespace warpdesk
