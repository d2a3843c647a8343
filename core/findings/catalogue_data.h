#pragma once

#include "core/findings/catalogue.h"

// The catalogue's files as values. docs/architecture.md says how to write them.
namespace warpdesk::catalogue {

// One way in which a failure shows in a log.
struct Sign {
    QStringList all; // the first is the message itself, and its groups become the arguments
    QStringList none = {};
    bool weak = false; // counts only where nothing else is found

    // A string alone stands for {"all": [it]}.
    [[nodiscard]] static Sign fromJson(const QJsonValue& value);
};

struct Entry {
    FindingId id;
    Severity severity = Severity::Blocker;
    QList<FindingTag> tags;
    QList<Sign> signs;
    QString arguments; // a pattern for the line as it stands, whose groups replace the sign's
    QString seen;
    QString seenExactly; // in place of `seen` where there are arguments
    QString why;
    QString remedy;
    Fix fix = Fix::None;

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("severity", self.severity);
        field("tags", self.tags, json::WhenSet{});
        field("signs", self.signs, json::WhenSet{});
        field("arguments", self.arguments, json::WhenSet{});
        field("seen", self.seen);
        field("seenExactly", self.seenExactly, json::WhenSet{});
        field("why", self.why);
        field("remedy", self.remedy);
        field("fix", self.fix, json::WhenSet{});
    }
};

// Which pair of a toolkit and a host compiler a remedy speaks of.
enum class Suggestion {
    Working, // the best one that should work
    Other, // the same, but not the one that failed
    Untried, // the same, and for a log not the one that a terminal uses
    Newer, // the same, with a newer toolkit than that
    WithinDriver, // the same, with a toolkit that the driver knows in full
    Any, // the best there is
    OnPath,
    Architecture, // one that builds for the Finding's first argument
    Release, // one of the major version in that argument
};
constexpr auto namesOf(Suggestion /*tag*/)
{
    using enum Suggestion;
    return enumNames<Suggestion>({{Working, "working"}, {Other, "other"}, {Untried, "untried"}, {Newer, "newer"},
        {WithinDriver, "within-driver"}, {Any, "any"}, {OnPath, "on-path"}, {Architecture, "architecture"},
        {Release, "release"}});
}

// Replaces an entry's remedy on a machine where all the facts that it names are known.
struct Remedy {
    QList<FindingId> findingIds;
    QList<Fact> when;
    Suggestion pair = Suggestion::Working;
    QString text;
    QString command;
    Fix fix = Fix::None;

    // The facts that the remedy needs: those of `when`, and those that its text quotes.
    [[nodiscard]] QList<Fact> needs() const;
    [[nodiscard]] bool suits(const Finding& finding) const;

    static void fields(auto& self, auto&& field)
    {
        field("for", self.findingIds);
        field("when", self.when, json::WhenSet{});
        field("pair", self.pair, json::WhenSet{});
        field("text", self.text);
        field("command", self.command, json::WhenSet{});
        field("fix", self.fix, json::WhenSet{});
    }
};

// Every entry of the catalogue, with causes before their effects.
[[nodiscard]] const QList<Entry>& entries();
// The entry with that id, or null if the catalogue has none.
[[nodiscard]] const Entry* find(const FindingId& id);
// Every remedy, with the most particular first.
[[nodiscard]] const QList<Remedy>& remedies();
// The pattern with each {{term}} of resources/failures.json written out.
[[nodiscard]] QString expandTerms(QString pattern);

} // namespace warpdesk::catalogue
