#include "core/work/project_commit.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/project/harness_copy.h"
#include "core/project/own_files.h"
#include "core/project/project_tools.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

// A repository's configuration can name programs, which `git status` and `git diff` would run as filters or as a file
// monitor. So git is only asked for stored objects, and the files are compared with those here.
namespace warpdesk {
namespace {

struct TreeEntry {
    QByteArray mode;
    QByteArray id;

    [[nodiscard]] bool isFile() const { return mode.startsWith("100"); } // and not a link or a submodule
};

// The line endings that git may have converted are left out of every comparison.
QByteArray withPlainLineEnds(QByteArray text)
{
    return text.replace("\r\n", "\n");
}

bool isBlob(const QByteArray& contents, const QByteArray& id)
{
    const auto hash = id.size() == 64 ? QCryptographicHash::Sha256 : QCryptographicHash::Sha1;
    return QCryptographicHash::hash("blob " + QByteArray::number(contents.size()) + '\0' + contents, hash).toHex()
        == id;
}

// How the lines start that each build fits to the machine's tools and GPU.
QByteArrayList machineLinesIn(const Project& project, const QString& file)
{
    static const QRegularExpression ofMachine("@(nvcc|emulator|architectures|gencode-flags|[a-z-]*(compiler|folder))@");
    QByteArrayList starts;
    for (const Setting& setting : project.manifest ? project.manifest->settings : QList<Setting>())
        if (setting.file == file && setting.pattern.indexOf(ofMachine) > 0)
            starts << setting.pattern.section('@', 0, 0).toUtf8();
    return starts;
}

QByteArrayList linesWithout(const QByteArrayList& starts, const QByteArray& text)
{
    QByteArrayList lines = withPlainLineEnds(text).split('\n');
    lines.removeIf([&](const QByteArray& line) {
        const QByteArray padded = line.trimmed() + ' '; // as a pattern is before a value that may be empty
        return std::ranges::any_of(starts, [&](const QByteArray& start) { return padded.startsWith(start); });
    });
    return lines;
}

// Its functions throw InputError where git or a file gives no answer.
class CommitReader {
public:
    CommitReader(const Project& project, QString git)
        : m_project(project)
        , m_folder(project.folder())
        , m_git(std::move(git))
    {
    }

    [[nodiscard]] std::optional<Commit> read()
    {
        static const QRegularExpression committer(R"(\ncommitter .*> (\d{1,12}) [-+]\d+\n)");
        const QStringList head = QString::fromUtf8(ask({"rev-parse", "--show-prefix", "HEAD"})).split('\n');
        m_prefix = head.value(0);
        const QString id = head.value(1);
        const auto time = committer.match(QString::fromUtf8(ask({"cat-file", "commit", id})));
        const QStringList inputs = buildInputsOf(m_project);
        readTree(id, inputs);
        if (std::ranges::none_of(inputs, [&](const QString& path) { return m_tree.contains(inRepository(path)); }))
            return std::nullopt;
        return Commit{id, QDateTime::fromSecsSinceEpoch(time.captured(1).toLongLong()).toUTC(), hasEdits(inputs)};
    }

private:
    [[nodiscard]] QByteArray ask(const QStringList& arguments) const
    {
        // A hook's variables are about its own repository, and a partial clone would fetch what it lacks.
        Command command{m_git,
            QStringList{"--no-pager", "--literal-pathspecs", "-c", "core.fsmonitor=false"} + arguments, m_folder.path(),
            {{"GIT_DIR", std::nullopt}, {"GIT_WORK_TREE", std::nullopt}, {"GIT_ALLOW_PROTOCOL", "none"},
                {"GIT_NO_LAZY_FETCH", "1"}}};
        command.outputFile = m_scratch.filePath("answer");
        if (!m_scratch.isValid() || !runToEnd(command, std::chrono::seconds(5)).result.succeeded())
            throw InputError(command.toShell());
        return readFile(command.outputFile);
    }

    [[nodiscard]] QString inRepository(const QString& path) const
    {
        return QDir::cleanPath(m_prefix + m_folder.relativeFilePath(path));
    }

    // The project's folder, and the files beside it that its sources include.
    void readTree(const QString& id, const QStringList& inputs)
    {
        QStringList arguments{"ls-tree", "-r", "-z", "--full-tree", id, "--"};
        if (!m_prefix.isEmpty())
            arguments << m_prefix;
        for (const QString& input : inputs)
            if (const QString path = inRepository(input); !path.startsWith(m_prefix) && !path.startsWith("../"))
                arguments << path;
        for (const QByteArray& line : ask(arguments).split('\0')) { // MODE TYPE ID<tab>PATH
            const qsizetype tab = line.indexOf('\t');
            const QByteArrayList words = line.left(tab).split(' ');
            if (tab > 0)
                m_tree[QString::fromUtf8(line.mid(tab + 1))] = {words.first(), words.last()};
        }
    }

    [[nodiscard]] bool hasEdits(const QStringList& inputs) const
    {
        // A build replaces an older harness by today's, which is no edit of the user's.
        const bool skipsHarness = m_project.kind() == ProgramKind::Bench && hasCurrentHarness(m_project);
        const auto isJudged = [&](const QString& path) {
            return !path.startsWith("../") && !(skipsHarness && path.startsWith(m_prefix + "harness/"));
        };
        for (const auto& [path, entry] : m_tree.asKeyValueRange())
            if (path.startsWith(m_prefix) && isJudged(path) && isSourceFile(path)
                && !m_folder.exists(path.mid(m_prefix.size())))
                return true;
        return std::ranges::any_of(
            inputs, [&](const QString& path) { return isJudged(inRepository(path)) && differs(path); });
    }

    [[nodiscard]] bool differs(const QString& path) const
    {
        const QString name = inRepository(path);
        for (QString part = name; !part.isEmpty(); part = part.section('/', 0, -2))
            if (m_tree.contains(part) && !m_tree[part].isFile())
                return false;
        if (!m_tree.contains(name))
            return true;
        const QByteArray id = m_tree[name].id;
        const QByteArray now = readFile(path);
        if (isBlob(now, id) || isBlob(withPlainLineEnds(now), id))
            return false;
        const QByteArrayList starts = machineLinesIn(m_project, m_folder.relativeFilePath(path));
        return starts.isEmpty() || linesWithout(starts, now) != linesWithout(starts, ask({"cat-file", "blob", id}));
    }

    const Project& m_project;
    QDir m_folder;
    QString m_git;
    QTemporaryDir m_scratch;
    QString m_prefix; // the project's folder in the repository, with its slash
    QHash<QString, TreeEntry> m_tree; // by path in the repository
};

} // namespace

std::optional<Commit> commitOf(const Project& project)
{
    try {
        const QString git = findToolkitProgram({}, "git");
        return git.isEmpty() ? std::nullopt : CommitReader(project, git).read();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace warpdesk
