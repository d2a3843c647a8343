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

// The part of the rule that goes by the name. Throws InputError.
void requireNoSource(const QString& path);
// For all of a command's outputs, before its work starts. Throws InputError, also for one that cannot be written.
void requireHarmless(const QList<OutputFile>& outputs, const QStringList& inputs = {});
// Looks again, since a file may have come during the work. Throws InputError.
void writeOutput(const QString& path, const QByteArray& contents);

} // namespace warpdesk
