#pragma once

#include "core/retrofit/draft.h"
#include "core/retrofit/live_text.h"

namespace warpdesk {

// Throws InputError and Refusal.
void upgrade(Draft& draft);

class BuildFile {
public:
    BuildFile(TextFile& text, Dialect language, QVersionNumber toolkit)
        : file(&text)
        , dialect(language)
        , m_toolkit(std::move(toolkit))
    {
    }

    // As settingsIn gives them, for the file as it is now.
    [[nodiscard]] ByteText settings() const;

    TextFile* file;
    Dialect dialect;

private:
    QVersionNumber m_toolkit;
    mutable ByteText m_read; // the text that m_settings came from
    mutable ByteText m_settings;
};

// A pattern for what stands between one of these variables and its value, in any kind of build file.
[[nodiscard]] QString assignmentTo(const QStringList& namePatterns);
// The names of the variables that directly follow `prefixPattern` somewhere.
[[nodiscard]] QStringList variablesAfter(const QString& prefixPattern, const QList<BuildFile>& files);

void mendArchitectures(Draft& draft, const QList<BuildFile>& files);
void mendToolkitVersion(Draft& draft, const QList<BuildFile>& files);
// `needsCpp17` if the sources use Thrust or CUB.
void mendFlags(Draft& draft, const QList<BuildFile>& files, bool needsCpp17);

struct SourceSurvey {
    bool usesCuda = false;
    bool usesThrust = false;
};
// Lists them in the plan, and applies those that are only renames.
[[nodiscard]] SourceSurvey mendRemovedApis(Draft& draft, const QStringList& sources);

} // namespace warpdesk
