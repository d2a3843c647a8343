#pragma once

#include "core/doctor/finding.h"

#include <QJsonArray>

// Known failures and their words, from resources/findings.json and kernels/emulator/findings.json.
namespace warpdesk {

// What Warpdesk can do about a Finding in one click.
enum class Fix { None, LookAgain, UseDetectedArchitectures, UseBuiltIn, ShowRecorded };
constexpr auto namesOf(Fix /*tag*/)
{
    return std::array{"none", "look-again", "use-detected-architectures", "use-built-in", "show-recorded"};
}

struct Advice {
    QString seen;
    QString why;
    QString remedy;
    Fix fix = Fix::None;
};

// With the catalogue's severity for that id.
[[nodiscard]] Finding makeFinding(const QString& id, const QStringList& arguments = {}, const QString& evidence = {});
[[nodiscard]] Advice adviceFor(const Finding& finding);
[[nodiscard]] QStringList knownFindingIds();

// The known failures that this output shows, root cause first. An ordinary mistake in the code gives none.
[[nodiscard]] QList<Finding> explainLog(const QString& log);

[[nodiscard]] QString findingsAsText(const QList<Finding>& findings);
// For `--json`: each Finding with its words added.
[[nodiscard]] QJsonArray findingsAsJson(const QList<Finding>& findings);

} // namespace warpdesk
