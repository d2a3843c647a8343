#include "core/project/project_settings.h"

#include "core/base/files.h"
#include "core/base/staged_file.h"
#include "core/findings/catalogue.h"
#include "core/project/build_backend.h"

#include <QDir>

#include <list>

namespace warpdesk {
namespace {

// The lines of a file, which goes back to the disk with every other byte as it was.
class SettingsFile {
public:
    explicit SettingsFile(const QString& path)
        : m_path(path)
        , m_before(readFile(path))
        , m_lines(m_before.split('\n'))
    {
    }

    // False if the file has neither line.
    bool replace(const QString& from, const QString& to)
    {
        const auto find = [this](const QString& wanted) {
            return std::ranges::find(m_lines, wanted.toUtf8(), [](const QByteArray& line) { return line.trimmed(); });
        };
        const auto line = find(from);
        if (line == m_lines.end())
            return find(to) != m_lines.end();
        line->replace(from.toUtf8(), to.toUtf8());
        return true;
    }

    [[nodiscard]] QByteArray contents() const { return m_lines.join('\n'); }

    void stageIn(std::list<StagedFile>& staged) const
    {
        if (const QByteArray after = contents(); after != m_before)
            staged.emplace_back(m_path, after);
    }

private:
    QString m_path;
    QByteArray m_before;
    QByteArrayList m_lines;
};

QStringList compilersOf(const Profile& profile)
{
    return {profile.nvcc, profile.hostCompiler};
}

void forgetOldCompilers(const Project& project, const Profiles& now)
{
    const Manifest& manifest = project.manifest.value();
    const BuildBackend& backend = backendOf(manifest.system);
    for (const BuildType type : allValues<BuildType>())
        if (!isEmulated(type) && compilersOf(manifest.resolved.gpu) != compilersOf(now.gpu))
            backend.forgetConfiguration(backend.buildFolder({project, Profile::ofType(type)}));
    if (compilersOf(manifest.resolved.emulator) != compilersOf(now.emulator)) // it has folders for each card too
        for (const QFileInfo& folder : QDir(project.path + "/build").entryInfoList({"emu-*"}, QDir::Dirs))
            backend.forgetConfiguration(folder.filePath());
}

} // namespace

QList<Finding> updateSettings(Project& project, const Profiles& asked, const Machine& machine)
{
    const Manifest& before = project.manifest.value();
    const ProjectTools tools = chooseTools(asked, before.kind, machine);
    Manifest after = before;
    after.asked = asked.withPlainTypes();
    after.resolved = tools.resolved;
    after.emulator = tools.emulator;

    const BuildBackend& backend = backendOf(before.system);
    const auto syntax = backend.syntax(tools, before.kind);
    QList<Finding> findings;
    std::map<QString, SettingsFile> files;
    for (Setting& setting : after.settings) {
        const QString line = syntax->line(setting.pattern);
        if (line == setting.line)
            continue;
        SettingsFile& file = files.try_emplace(setting.file, project.path + '/' + setting.file).first->second;
        if (file.replace(setting.line, line))
            setting.line = line;
        else
            findings << makeFinding(FindingId::SettingKept, {setting.file}, line);
    }
    // The manifest goes last. If a kill comes before it, the next update finds the new lines in place.
    std::list<StagedFile> staged;
    for (const auto& [name, file] : files)
        file.stageIn(staged);
    if (after != before)
        staged.emplace_back(project.path + '/' + manifestName, storeManifest(after));
    forgetOldCompilers(project, after.resolved);
    for (StagedFile& file : staged)
        file.commit();
    project.manifest = after;
    return findings;
}

QList<SourceFile> portableSettings(const Project& project, const Profile& profile)
{
    const Manifest& manifest = project.manifest.value();
    ProjectTools tools;
    tools.resolved.gpu = profile;
    tools.resolved.gpu.nvcc.clear();
    const auto syntax = backendOf(manifest.system).syntax(tools, manifest.kind);
    std::map<QString, SettingsFile> files;
    for (const Setting& setting : manifest.settings) {
        const bool namesCard
            = setting.pattern.contains("@architectures@") || setting.pattern.contains("@gencode-flags@");
        files.try_emplace(setting.file, project.path + '/' + setting.file)
            .first->second.replace(setting.line, namesCard ? setting.pattern : syntax->line(setting.pattern));
    }
    QList<SourceFile> rewritten;
    for (const auto& [name, file] : files)
        rewritten.append({name, file.contents()});
    return rewritten;
}

bool hasEditedSettings(const Project& project)
{
    return std::ranges::any_of(project.manifest.value().settings, [&](const Setting& setting) {
        return !SettingsFile(project.path + '/' + setting.file).replace(setting.line, setting.line);
    });
}

bool hasEditedBuildFiles(const Project& project)
{
    const Manifest& manifest = project.manifest.value();
    const auto asWritten = [&](const QString& pattern) {
        const auto setting = std::ranges::find(manifest.settings, pattern.trimmed(), &Setting::pattern);
        return setting != manifest.settings.end() ? setting->line : fillFromManifest(pattern, manifest);
    };
    return std::ranges::any_of(filesIn(":/build-files/" + nameOf(manifest.system)), [&](const SourceFile& file) {
        const QStringList patterns = linesFor(QString::fromUtf8(file.contents), manifest.kind, manifest.system);
        const QStringList lines = QString::fromUtf8(readFile(project.path + '/' + file.path)).trimmed().split('\n');
        return !std::ranges::equal(patterns, lines, [&](const QString& pattern, const QString& line) {
            return asWritten(pattern).trimmed() == line.trimmed();
        });
    });
}

} // namespace warpdesk
