#pragma once

#include "core/run/step_source.h"

namespace warpdesk {

// Whole lines of a file, counting from 1.
struct Passage {
    QString path;
    int firstLine = 0;
    int lastLine = 0;
};

// Follows the names in the call in `path` that declares a series. For a kernel's series it gives the kernels, what they
// use, and the code that launches them; for any other, the host functions. Each comes after what it uses.
[[nodiscard]] QList<Passage> followCall(const Series& series, const QString& path, const SourceTexts& sources);

} // namespace warpdesk
