#pragma once

#include "core/base/output_kind.h"

#include <QStringList>

// An output may replace an empty file, or an earlier output of its own kind. It never takes the place of a source, a
// build file, a file of another kind, an input or another output, by its name or through a link.
namespace warpdesk {

struct OutputFile {
    QString path;
    OutputKind kind;
};

// Throws InputError if the path is named like a source or a build file.
void requireNoSource(const QString& path);
// Checks all of a command's outputs before its work starts. Throws InputError if one would replace a file that it must
// not, or cannot be written.
void requireSafeOutputs(const QList<OutputFile>& outputs, const QStringList& inputs = {});
// Writes an output, after checking again what it would replace, since a file may have appeared during the work. Throws
// InputError.
void writeOutput(const QString& path, const QByteArray& contents);

} // namespace warpdesk
