#pragma once

#include "core/findings/finding.h"

#include <QJsonArray>

// The words of every Finding.
namespace warpdesk {

// What Warpdesk can do about a Finding in one click.
enum class Fix {
    None,
    LookAgain,
    UseDetectedArchitectures,
    UseBuiltIn,
    ShowRecorded,
    UseEmulator,
    UsePair, // the one in the Finding's facts
    InstallToolkit,
    UseWsl,
};
constexpr auto namesOf(Fix /*tag*/)
{
    using enum Fix;
    return enumNames<Fix>(
        {{None, "none"}, {LookAgain, "look-again"}, {UseDetectedArchitectures, "use-detected-architectures"},
            {UseBuiltIn, "use-built-in"}, {ShowRecorded, "show-recorded"}, {UseEmulator, "use-emulator"},
            {UsePair, "use-pair"}, {InstallToolkit, "install-toolkit"}, {UseWsl, "use-wsl"}});
}

struct Advice {
    QString seen;
    QString why;
    QString remedy;
    QString command = {}; // for the user to run. Warpdesk never does
    Fix fix = Fix::None;
};

// Makes a Finding with the severity that the catalogue gives its id.
[[nodiscard]] Finding makeFinding(const FindingId& id, const QStringList& arguments = {}, const QString& evidence = {});
// Reads a program's `problem` event. Throws InputError.
[[nodiscard]] Finding findingFromEvent(const QJsonObject& fields);
// The Finding, made no graver than `severity`.
[[nodiscard]] Finding atMost(Severity severity, Finding finding);
[[nodiscard]] Advice adviceFor(const Finding& finding);
[[nodiscard]] QString severityLabel(Severity severity);

// The Findings without any evidence that is in `shown`, and so on the screen already.
[[nodiscard]] QList<Finding> withoutRepeats(QList<Finding> findings, const QString& shown);
[[nodiscard]] QString findingsAsText(const QList<Finding>& findings);
// The Findings as `--json` prints them, each with its sentences in English.
[[nodiscard]] QJsonArray findingsAsJson(const QList<Finding>& findings);

} // namespace warpdesk
