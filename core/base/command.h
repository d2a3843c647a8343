#pragma once

#include <QStringList>

#include <optional>

namespace warpdesk {

struct EnvironmentChange {
    QString name;
    std::optional<QString> value; // none removes the variable
};

// No shell is involved, so every argument stays text.
struct Command {
    QString program;
    QStringList arguments = {};
    QString workingFolder = {};
    QList<EnvironmentChange> environment = {};
    QByteArray input = {};
    bool readsOurInput = false; // where `input` is empty
    QString outputFile = {}; // takes standard output, for more than a log would keep
    bool converses
        = false; // one of our own programs: its input stays open for Process::write, and its lines may be long

    // The program and its arguments, to paste into a POSIX shell.
    [[nodiscard]] QString toShell() const;
    // The same after the variables that it sets.
    [[nodiscard]] QString toShellWithVariables() const;
};

[[nodiscard]] QString joinForShell(const QStringList& words);
// Splits at spaces outside quotes, and expands nothing. Throws InputError for an open quote.
[[nodiscard]] QStringList splitWords(const QString& text);

} // namespace warpdesk
