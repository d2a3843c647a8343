#pragma once

#include "core/base/process.h"

#include <QByteArrayList>
#include <QRandomGenerator>

#include <functional>

namespace warpdesk::fuzz {

// Each target defines these three.

// Made from the repository's own files.
[[nodiscard]] QByteArrayList seeds();
[[nodiscard]] QByteArray mutate(const QByteArray& input, QRandomGenerator& random);
// An InputError is a right answer. Any other exception is a finding.
void exercise(const QByteArray& input);

// These serve them.

[[nodiscard]] QString repositoryPath(const QString& path);
// The contents of those in and below a folder of the repository, in the order of their paths.
[[nodiscard]] QByteArrayList filesIn(const QString& folder, const QStringList& patterns);
// A temporary folder. It is the home folder, the place for other temporary files, and all of PATH.
[[nodiscard]] QString workFolder();
// No target starts a program: this answers in place of runToEnd.
inline std::function<CommandOutput(const Command&)> answerCommand;

// For a call that is made only to see it end.
void discard(const auto& /*result*/) { }

template <typename List>
[[nodiscard]] auto anyOf(const List& choices, QRandomGenerator& random)
{
    return choices.at(random.bounded(static_cast<int>(choices.size())));
}

} // namespace warpdesk::fuzz
