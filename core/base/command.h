#pragma once

#include "core/base/platform.h"

#include <QStringConverter>
#include <QStringList>

#include <optional>

namespace warpdesk {

struct EnvironmentChange {
    QString name;
    std::optional<QString> value; // none removes the variable
};

// A batch file that sets variables, such as Visual Studio's vcvars64.bat.
struct SetUpScript {
    QString path;
    QStringList arguments = {};

    bool operator==(const SetUpScript&) const = default;
};

inline constexpr Shell ownShell = platform::traits.shell;

// A program to start. No shell is involved, so every argument stays text.
struct Command {
    QString program;
    QStringList arguments = {};
    QString workingFolder = {};
    QList<EnvironmentChange> environment = {};
    QByteArray input = {};
    bool readsOurInput = false; // where `input` is empty
    QString outputFile = {}; // takes standard output, for more than a log would keep
    // Is set for one of our own programs, whose input stays open for Process::write, and whose lines may be long.
    bool isInteractive = false;
    std::optional<SetUpScript> setUp = {}; // the program gets the variables that it sets
    QStringConverter::Encoding encoding = QStringConverter::Utf8; // of what it prints
    // If this is set, Cancel and the time limit make this file, and give the program a moment before it is killed.
    QString warningFile = {};

    // The program and its arguments, to paste into a shell.
    [[nodiscard]] QString toShell(Shell shell = ownShell) const;
    // Returns the lines to paste into a shell: a call of the set-up script, if there is one, and then the command.
    [[nodiscard]] QStringList shellLines() const;
    // Returns the command to paste into a shell, after the variables that it sets.
    [[nodiscard]] QString toShellWithVariables(Shell shell = ownShell) const;
};

[[nodiscard]] QString joinForShell(const QStringList& words, Shell shell = ownShell);
[[nodiscard]] QString changeFolderLine(const QString& folder, Shell shell = ownShell);
// Splits text into words at spaces outside quotes, and expands nothing. Throws InputError for an open quote.
[[nodiscard]] QStringList splitWords(const QString& text);

} // namespace warpdesk
