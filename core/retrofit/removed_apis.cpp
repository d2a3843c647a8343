#include "core/retrofit/upgrade.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace warpdesk {
namespace {

// A row of resources/removed-apis.json.
struct RemovedApi {
    QString pattern; // its first group is the name
    QString before = {}; // a pattern for what must precede it
    QString needs = {}; // a word that must be in the file
    QString unless = {}; // and one that must not
    QVersionNumber since;
    QString use;
    bool isRename = false;
    bool isInStrings = false; // as inline PTX is

    static void fields(auto& self, auto&& field)
    {
        field("pattern", self.pattern);
        field("before", self.before, json::WhenSet{});
        field("needs", self.needs, json::WhenSet{});
        field("unless", self.unless, json::WhenSet{});
        field("inStrings", self.isInStrings, json::WhenSet{});
        field("since", self.since);
        field("use", self.use);
        field("rename", self.isRename, json::WhenSet{});
    }
};

struct Matcher {
    RemovedApi api;
    QRegularExpression pattern;
};

const QList<Matcher>& matchers()
{
    static const QList<Matcher> all = [] {
        QList<Matcher> made;
        for (const auto& api : json::read<QList<RemovedApi>>(json::resourceValue(":/removed-apis.json", "apis")))
            made.append(
                {api, QRegularExpression((api.before.isEmpty() ? R"((?<![\w.>]))" : api.before) + api.pattern)});
        return made;
    }();
    return all;
}

struct Occurrence {
    QString path;
    Span span;
    RemovedUse use;
};

QList<Occurrence> occurrencesIn(const Draft& draft, const TextFile& file, const ByteText& code)
{
    const QString& path = file.path();
    QList<Occurrence> found;
    for (const auto& [api, pattern] : matchers())
        if (code.contains(ByteText::encode(api.needs))
            && (api.unless.isEmpty() || !code.contains(ByteText::encode(api.unless))))
            for (const auto& match : (api.isInStrings ? file.text() : code).matches(pattern))
                found.append({path, match.span(1),
                    {draft.relativePath(path), 0, match.decoded(1), api.since,
                        QString(api.use).replace("{name}", match.decoded(1)), api.isRename, api.use}});
    std::ranges::sort(found, {}, [](const Occurrence& each) { return each.span.start; });
    qsizetype counted = 0;
    int line = 1;
    for (Occurrence& each : found) {
        line += static_cast<int>(code[{counted, each.span.start}].count("\n"));
        counted = each.span.start;
        each.use.line = line;
    }
    return found;
}

} // namespace

SourceSurvey upgradeRemovedApis(Draft& draft, const QStringList& sources)
{
    static const QRegularExpression ofCuda(R"(\bcuda[A-Z_]|\bcu[A-Z][a-z]|\b__(global|device)__)");
    static const QRegularExpression ofThrust(R"(#\s*include\s*[<"](thrust|cub)/)");
    static const QRegularExpression definition(R"((?|#\s*define\s+(\w+)|\b(cuda\w+|__\w+)\s*\([^(){};]*\)\s*\{))");
    SourceSurvey survey;
    QList<Occurrence> occurrences;
    QSet<QString> macros;
    for (const QString& path : sources) {
        if (QFileInfo(path).size() > largestEditedBytes) // a table, not code
            continue;
        const TextFile& file = draft.file(path);
        survey.usesThrust |= file.text().contains(ofThrust);
        if (path.endsWith(".cu") || path.endsWith(".cuh") || file.text().contains(ofCuda)) {
            survey.usesCuda = true;
            const ByteText code = settingsIn(file, Dialect::Cpp, draft.tools.release());
            occurrences << occurrencesIn(draft, file, code);
            for (const auto& match : code.matches(definition))
                macros << match.decoded(1);
        }
        draft.release(path);
    }
    // A name that the project defines is its own business.
    occurrences.removeIf([&](const Occurrence& each) { return macros.contains(each.use.name); });
    for (const Occurrence& each : std::as_const(occurrences)) {
        if (draft.plan.removedUses.isEmpty() || draft.plan.removedUses.last() != each.use) // once for a line
            draft.plan.removedUses << each.use;
        if (each.use.isRenamed)
            draft.file(each.path).replace(each.span, ByteText::encode(each.use.replacement));
    }
    for (const Occurrence& each : std::as_const(occurrences))
        if (each.use.isRenamed)
            draft.file(each.path).applySplices();
    return survey;
}

} // namespace warpdesk
