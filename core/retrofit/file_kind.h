#pragma once

#include "core/retrofit/live_text.h"

#include <QRegularExpression>

namespace warpdesk {

struct FileKind {
    QRegularExpression name;
    Dialect dialect;

    [[nodiscard]] bool isBuildFile() const { return dialect != Dialect::Cpp && dialect != Dialect::Script; }
};

// A file's kind, by its name. Null for a file that is neither a source nor part of a build.
[[nodiscard]] const FileKind* kindOf(const QString& path);

} // namespace warpdesk
