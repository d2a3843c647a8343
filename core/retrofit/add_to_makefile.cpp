// There is no telling from its text how a Makefile links. So each way in is tried on a copy, and make says which works.

#include "core/base/files.h"
#include "core/findings/catalogue.h"
#include "core/retrofit/add_cuda.h"
#include "core/retrofit/make_trace.h"
#include "core/retrofit/scratch_copy.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr qsizetype mostRecipeLinesTried = 20;

class Tracer {
public:
    explicit Tracer(const Draft& draft)
        : m_draft(draft)
        , m_copy(draft.plan.project.path)
    {
    }

    // An empty goal is the default one.
    QList<MakeStep> trace(const QString& goal)
    {
        Command command = makeBackend().command({{m_copy.folder()}, m_draft.plan.profile}, {});
        command.arguments = traceOptions + m_draft.request.variables << "-f" << m_draft.plan.build.buildFile << "--";
        if (!goal.isEmpty())
            command.arguments << goal;
        command.environment << EnvironmentChange{"LC_ALL", "C"};
        command.outputFile = m_copy.scratchPath("trace");
        answer = runToEnd(command, std::chrono::minutes(2));
        answer.text = m_copy.asOriginal(answer.text);
        return parseMakeTrace(
            m_copy.asOriginal(QString::fromUtf8(readFile(command.outputFile))), m_draft.plan.project.path);
    }

    void write(const TextFile& file) const
    {
        if (const QString place = m_copy.copyOf(file.path()); !place.isEmpty()) {
            makeFolder(QFileInfo(place).path());
            writeFile(place, file.bytes());
        }
    }

    CommandOutput answer;

private:
    const Draft& m_draft;
    ScratchCopy m_copy;
};

// Each with the lines that a backslash joins to it, and without its ending.
struct Statement {
    Span span;
    int line;
};

QList<Statement> statementsOf(const TextFile& file)
{
    QList<Statement> statements;
    bool isContinued = false;
    int number = 0;
    for (Span line : file.text().lines()) {
        ++number;
        while (line.size() > 0 && (file.text()[line.end - 1] == '\n' || file.text()[line.end - 1] == '\r'))
            --line.end;
        if (!isContinued)
            statements.append({line, number});
        statements.last().span.end = line.end;
        isContinued = file.text(line).endsWith("\\");
    }
    return statements;
}

// The rule as it is written.
struct Rule {
    QStringList spellings; // of its target, the most general first
    QList<qsizetype> commandEnds;
};

Rule ruleOf(Draft& draft, const MakeStep& link)
{
    static const QRegularExpression head(R"(\A((?:[^\s:=#%$]|\$[({]\w+[)}])+)\s*:(?![:=]))");
    static const QRegularExpression command(
        R"((?:(\$[({](?:[^(){}]++|(?1)|[({][^(){}]*+[)}])*+[)}])|\$.|"[^"]*+"|'[^']*+')"
        R"(|\\\r?\n|[^;&|>#$"'])++)");
    static const QRegularExpression tail(R"((\s|\\\r?\n)*(\s\d)?\z)");
    Rule rule{{QString(link.target).replace('$', "$$").replace(' ', "\\ ")}, {}};
    if (link.makefile.isEmpty())
        return rule;
    const TextFile& file = draft.file(link.makefile);
    QString written;
    for (const Statement& statement : statementsOf(file)) {
        const ByteText text = file.text(statement.span);
        const bool isRuleOrAssignment = !text.startsWith("\t") && !text.startsWith("#") && text.contains(":");
        if (isRuleOrAssignment && statement.line > link.line)
            break;
        if (isRuleOrAssignment)
            written = text.match(head).decoded(1);
        for (const auto& part :
            (statement.line >= link.line && !text.startsWith("#") ? text : ByteText()).matches(command))
            if (const qsizetype length = part.text().match(tail).span().start; length > 0)
                rule.commandEnds << statement.span.start + part.span().start + length;
    }
    if (written.contains('$')) // so that it follows a variable such as the build folder
        rule.spellings.prepend(written);
    return rule;
}

// One way to get the objects and the runtime into the link command.
struct Hook {
    QString target; // as the Makefile is to spell it
    QString variable;
    std::optional<qsizetype> recipeOffset; // where the recipe gains that variable
    bool namesObjects; // or else the recipe takes them from its prerequisites
};

QList<Hook> hooksFor(const Rule& rule)
{
    QList<Hook> ways{{{}, "LDLIBS", {}, false}, {{}, "CUDA_LINK", {}, false}};
    for (const qsizetype end : rule.commandEnds.mid(0, mostRecipeLinesTried))
        ways.append({{}, "CUDA_LINK", end, false});
    QList<Hook> hooks;
    for (const QString& spelling : rule.spellings)
        for (const Hook& way : std::as_const(ways))
            for (const bool namesObjects : {false, true})
                hooks.append({spelling, way.variable, way.recipeOffset, namesObjects});
    return hooks;
}

// Whether an earlier -x would have the compiler read the word at `index` as source code.
bool forcesLanguage(const QStringList& words, qsizetype index)
{
    static const QRegularExpression option(R"(-x(c|c\+\+|none)?)");
    const qsizetype last = words.lastIndexOf(option, index);
    return last >= 0 && words[last] != "-xnone" && words.value(last + 1) != "none";
}

void install(const Hook& hook, const QString& id, const MakeStep& link, TextFile& recipe, TextFile& makefile)
{
    static const QRegularExpression cleanRule(R"(^clean\s*:(?![:=]))", QRegularExpression::MultilineOption);
    if (hook.recipeOffset) {
        recipe.insert(*hook.recipeOffset, recipe.encode(" $(" + hook.variable + ')'));
        recipe.applySplices();
    }
    const QString objects = (forcesLanguage(link.words, -1) ? "-x none $(" : "$(") + id + "_objects) ";
    makefile.appendParagraph(
        QString("# CUDA. Its files and settings are in %1.\ninclude %1/cuda.mk\n%2: $(%1_objects)\n"
                "%2: private override %3 += %4$(%1_libraries)\n%5")
            .arg(id, hook.target, hook.variable, hook.namesObjects ? objects : QString(),
                makefile.text().contains(cleanRule) ? "clean: " + id + "_clean\n" : QString()));
}

bool linksCuda(const QList<MakeStep>& steps, const MakeStep& before, const QString& object)
{
    return std::ranges::any_of(steps, [&](const MakeStep& step) {
        const qsizetype runtime
            = std::max(step.words.lastIndexOf("-lcudart_static"), step.words.lastIndexOf("-lcudart"));
        return step.folder == before.folder && step.output() == before.output() && step.links()
            && step.words.count(object) == 1 && runtime > step.words.indexOf(object)
            && !forcesLanguage(step.words, step.words.indexOf(object))
            && std::ranges::all_of(before.words, [&](const QString& word) { return step.words.contains(word); });
    });
}

// The steps that make a program's objects, and the program.
QList<MakeStep> stepsFor(const QList<MakeStep>& steps, const MakeStep& link)
{
    QSet<QString> inputs(link.words.begin(), link.words.end());
    QList<MakeStep> own = steps;
    own.removeIf([&](const MakeStep& step) {
        return step.folder != link.folder || !(inputs.contains(step.target) || inputs.contains(step.output()));
    });
    return own << link;
}

QStringList sourcesIn(const QList<MakeStep>& steps)
{
    static const QRegularExpression source(R"(\A[^-].*\.(c|cc|cpp|cxx|C)\z)");
    QStringList files;
    for (const MakeStep& step : steps)
        for (const QString& word : step.words.filter(source))
            files << QDir::cleanPath(QDir(step.folder).filePath(word));
    return files;
}

// The plain -I and -D flags, without those that follow the build type, or whose names CUDA's headers use.
QString preprocessorFlagsOf(const MakeStep& compile)
{
    static const QRegularExpression plain(
        R"((?<!\S)-(I ?[\w./+-]+|D ?(?!(?:N?_?DEBUG|C|F2|T|U)\b)\w+(=[\w.+-]*)?)(?!\S))");
    QStringList flags;
    for (const auto& match : plain.globalMatch(compile.words.join(' ').replace(compile.folder, ".")))
        flags << match.captured().remove(' ');
    flags.removeDuplicates();
    return flags.join(' ');
}

QList<MakeStep> linksIn(QList<MakeStep> steps)
{
    QSet<QString> outputs;
    steps.removeIf([&](const MakeStep& step) {
        const qsizetype known = outputs.size();
        if (step.links() && !step.output().startsWith("/dev/"))
            outputs.insert(QDir(step.folder).filePath(step.output()));
        return outputs.size() == known;
    });
    return steps;
}

// The makefile that make would read there. Empty if there is none.
QString makefileIn(const QString& folder)
{
    const QString name = makeBackend().mainBuildFile(folder);
    return name.isEmpty() ? name : folder + '/' + name;
}

class MakefileEditor {
public:
    MakefileEditor(Draft& draft, CudaAddition& addition)
        : m_draft(draft)
        , m_addition(addition)
        , m_tracer(draft)
    {
    }

    void run()
    {
        const MakeStep link = chooseLink();
        const QList<MakeStep> steps = stepsFor(m_steps, link);
        const QString makefile = link.folder == m_draft.plan.project.path ? m_draft.buildFile : makefileIn(link.folder);
        if (link.words.contains("-m32"))
            m_addition.refuse(makeFinding(FindingId::TargetIs32Bit, {m_draft.plan.target}));
        if (makefile.isEmpty())
            m_addition.refuse(makeFinding(FindingId::LinkNotEditable, {m_draft.plan.target}, link.words.join(' ')));

        m_addition.placeIn(link.folder, [&] { return std::ranges::any_of(steps, &MakeStep::usesNvcc); });
        m_addition.projectFlags = preprocessorFlagsOf(steps.first());
        m_addition.writeExample(sourcesIn(steps), false);
        if (m_addition.hasNothingToAdd())
            return;
        m_addition.writeSettings("cuda.mk");
        if (!link.words.filter("-lcudart").isEmpty()
            && m_draft.file(makefile).text().contains(ByteText::encode("include " + m_addition.id() + "/cuda.mk")))
            return;
        if (!hookInto(link, makefile))
            m_addition.refuse(
                makeFinding(FindingId::LinkNotEditable, {m_draft.plan.target}, link.words.join(' ').left(600)));
    }

private:
    [[nodiscard]] QStringList namesOf(const QList<MakeStep>& links) const
    {
        QStringList names;
        for (const MakeStep& link : links)
            names << m_draft.relativePath(QDir(link.folder).filePath(link.output()));
        return names;
    }

    MakeStep chooseLink()
    {
        const QString asked = m_draft.request.target.trimmed();
        QList<MakeStep> links = linksIn(m_steps = m_tracer.trace({}));
        const CommandOutput answer = m_tracer.answer;
        // The default goal need not build everything, or anything.
        for (const QString& goal : {QString("all"), asked}) {
            if (goal.isEmpty() || (asked.isEmpty() ? !links.isEmpty() : namesOf(links).contains(asked)))
                break;
            const QList<MakeStep> steps = m_tracer.trace(goal);
            if (const QList<MakeStep> more = linksIn(m_steps + steps); more.size() > links.size()) {
                links = more;
                m_steps << steps;
                m_draft.plan.build.goal = goal;
            }
        }
        if (links.isEmpty() && !answer.result.succeeded())
            m_addition.refuse(makeFinding(FindingId::MakeNotTraced, {}, answer.text.left(600).simplified()));
        return links.at(m_addition.chooseTarget(namesOf(links)));
    }

    bool hookInto(const MakeStep& link, const QString& makefilePath)
    {
        for (const auto& [path, file] : m_draft.files())
            if (file.isChanged())
                m_tracer.write(file);
        TextFile& makefile = m_draft.file(makefilePath);
        TextFile& recipe = link.makefile.isEmpty() ? makefile : m_draft.file(link.makefile);
        const TextFile plainMakefile = makefile;
        const TextFile plainRecipe = recipe;
        const QString object = QDir(link.folder).relativeFilePath(m_addition.sources.first()).chopped(3) + "_cu.o";
        return std::ranges::any_of(hooksFor(ruleOf(m_draft, link)), [&](const Hook& hook) {
            makefile = plainMakefile;
            recipe = plainRecipe;
            install(hook, m_addition.id(), link, recipe, makefile);
            m_tracer.write(recipe);
            m_tracer.write(makefile);
            return linksCuda(m_tracer.trace(m_draft.plan.build.goal), link, object);
        });
    }

    Draft& m_draft;
    CudaAddition& m_addition;
    Tracer m_tracer;
    QList<MakeStep> m_steps;
};

} // namespace

void addToMakefile(Draft& draft, CudaAddition& addition)
{
    if (isGenerated(draft.file(draft.buildFile)))
        addition.refuse(makeFinding(FindingId::MakefileIsGenerated, {draft.plan.build.buildFile}));
    if (makeBackend().findTool({}).isEmpty())
        addition.refuse(makeFinding(FindingId::BuildToolMissing, {"make"}));
    MakefileEditor(draft, addition).run();
}

} // namespace warpdesk
