#pragma once

#include "core/project/project.h"
#include "core/retrofit/live_text.h"

#include <QRegularExpression>

namespace warpdesk {

struct FileKind {
    QRegularExpression name;
    Dialect dialect;
    std::optional<BuildSystem> system; // none if it may serve any
};

// By its name. Null for one that is neither a source nor part of a build.
[[nodiscard]] const FileKind* kindOf(const QString& path);

} // namespace warpdesk
