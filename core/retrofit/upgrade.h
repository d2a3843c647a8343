#pragma once

#include "core/retrofit/draft.h"
#include "core/retrofit/live_text.h"

namespace warpdesk {

// Plans the edits that bring a CUDA project up to the Profile's toolkit. Throws InputError and Refusal.
void upgrade(Draft& draft);

// A build file that upgrade looks through.
class BuildFile {
public:
    BuildFile(TextFile& text, Dialect language, QVersionNumber toolkit)
        : file(&text)
        , dialect(language)
        , m_toolkit(std::move(toolkit))
    {
    }

    // What settingsIn gives for the file as it is now.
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
// What the last group of `pattern` matches in the files' settings, each name once.
[[nodiscard]] QStringList namesMatching(const QString& pattern, const QList<BuildFile>& files);
// The names of the variables that directly follow `prefixPattern` somewhere.
[[nodiscard]] QStringList variablesAfter(const QString& prefixPattern, const QList<BuildFile>& files);

// Puts today's harness in place of an edited older copy, line by line, so that the diff shows which edits would go.
void upgradeHarness(Draft& draft);
void upgradeArchitectures(Draft& draft, const QList<BuildFile>& files);
void upgradeToolkitVersion(Draft& draft, const QList<BuildFile>& files);
// `needsCpp17` if the sources use Thrust or CUB.
void upgradeFlags(Draft& draft, const QList<BuildFile>& files, bool needsCpp17);

struct SourceSurvey {
    bool usesCuda = false;
    bool usesThrust = false;
};
// Lists the uses of removed APIs in the plan, and replaces those that are only renames.
[[nodiscard]] SourceSurvey upgradeRemovedApis(Draft& draft, const QStringList& sources);

} // namespace warpdesk
