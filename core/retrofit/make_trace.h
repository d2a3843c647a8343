#pragma once

#include <QStringList>

// What make would run, from `make --dry-run --always-make --trace`. Only make can tell what a Makefile means.
namespace warpdesk {

// One call of a compiler.
struct MakeStep {
    QString folder;
    QString target; // of its rule
    QString makefile; // with the recipe; empty for one of make's own
    int line = 0; // where that starts
    QStringList words;

    [[nodiscard]] bool links() const;
    [[nodiscard]] bool usesNvcc() const;
    [[nodiscard]] QString output() const;
};

inline const QStringList traceOptions{"--dry-run", "--always-make", "--keep-going", "--trace", "--print-directory"};

[[nodiscard]] QList<MakeStep> parseMakeTrace(QString trace, const QString& folder);

} // namespace warpdesk
