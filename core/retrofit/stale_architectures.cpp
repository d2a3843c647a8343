// An architecture that nvcc has dropped gives way to the Profile's, in the same spelling and in one word, since what
// separates two words depends on where the text ends up.

#include "core/project/setting_text.h"
#include "core/retrofit/upgrade.h"

#include <QRegularExpression>

#include <set>

namespace warpdesk {
namespace {

constexpr int renamedInCuda13 = 101; // to 110
// Other numbers, such as 64, mean something else.
const QList<int> pastArchitectures{
    10, 11, 12, 13, 20, 21, 30, 32, 35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90};

// One entry of a list of architectures.
struct ArchitectureEntry {
    Span whole;
    Span value; // without its option
    QList<int> numbers;
};

QList<int> numbersIn(const QString& text)
{
    static const QRegularExpression number(R"(\d+(\.\d)?)");
    QList<int> numbers;
    for (const auto& match : number.globalMatch(text))
        numbers << match.captured().remove('.').toInt();
    return numbers;
}

class ArchitectureUpgrader {
public:
    ArchitectureUpgrader(Draft& draft, const QList<BuildFile>& files)
        : m_draft(draft)
        , m_wanted(draft.plan.profile.targets)
        , m_oldest(draft.tools.toolkit.architectures.value(0, {oldestCurrentCapability}).capability.number())
        , m_scalars(variablesAfter(R"((?<![A-Za-z])(?:sm|compute)_)", files))
    {
        QStringList names{R"((?i:(?!\w*(?:NUM|COUNT|BITS|MIN|MAX|LIMIT))(?:\w*_)?)"
                          R"((?:(?:CUDA|GPU|SM|NVCC)_?(?:ARCH\w*|COMPUTE\w*|CC)|CUDA_SMS?|SMS|COMPUTE_?CAP\w*)))"};
        for (const QString& name : std::as_const(m_scalars)) // and the lists that loops take it from
            names << name << variablesAfter(R"((?i:foreach|for)[ (]+)" + name + R"([ ,]+(?:IN ITEMS )?)", files)
                  << namesMatching(
                         R"((?i:foreach|for)\s*\(\s*)" + name + R"((?:\s+IN\s+LISTS\s+|\s*,\s*)(\w+))", files);
        for (int step = 0; step < 2; ++step) // and the variables that those are set from
            names << variablesAfter(assignmentTo(names), files);
        const QString number = R"([1-9]\d?\.?\d[af]?(?:-real|-virtual|\+PTX)?(?![\w.]))";
        const QString gap = R"((?:[ \t;,]|\\?\r?\n|"\s+")+)";
        m_numberList.setPattern("(?:" + assignmentTo(names)
            + R"(|(?i:cuda_select_nvcc_arch_flags)\s*\(\s*\w+\s+"?)(?<list>)" + number + "(?:" + gap + number + ")*)");
        m_number.setPattern(number);
    }

    void upgradeFile(const BuildFile& each)
    {
        static const QRegularExpression gencode(
            R"re((?:(?:--?gencode|--generate-code)(?:[= ;\t]+|"\s+"))?(?<quote>["']?)(?<value>arch=compute_\d+[af]?,\s?\\?["']?code=)re"
            R"re((?:(?<inner>\\*(?:"|'|&quot;))[\w,\[\]]*+\k<inner>|\[[\w, ]*\]|(?:sm|compute|lto)_\d+[af]?\b))\k<quote>)re");
        static const QRegularExpression pair(R"((?<value>\bcompute_\d+[af]?,\s*(?:sm|compute)_\d+[af]?\b))");
        m_file = each.file;
        upgradeLists(each.settings(), gencode,
            [this](const QList<ArchitectureEntry>& list) { return asGencode(missingFrom(list)); });
        if (each.dialect == Dialect::Msbuild)
            upgradeLists(each.settings(), pair,
                [this](const QList<ArchitectureEntry>& list) { return asCodeGeneration(missingFrom(list)); });
        upgradeNumbers(each.settings());
        upgradeNames(each.settings());
    }

    void report()
    {
        QStringList names;
        for (const int number : m_dropped)
            names << "sm_" + QString::number(number);
        if (!names.isEmpty())
            m_draft.note(FindingId::ArchitecturesReplaced,
                {m_draft.tools.release().toString(), names.join(", "), describeTargets(m_wanted)});
    }

private:
    [[nodiscard]] bool isDropped(int number) const
    {
        return (number < m_oldest && pastArchitectures.contains(number))
            || (number == renamedInCuda13 && m_draft.tools.release().majorVersion() >= 13);
    }

    [[nodiscard]] bool isStale(const ArchitectureEntry& entry) const
    {
        return std::ranges::any_of(entry.numbers, [this](int number) { return isDropped(number); });
    }

    [[nodiscard]] QList<Target> missingFrom(const QList<ArchitectureEntry>& list) const
    {
        QList<Target> missing = m_wanted;
        for (const ArchitectureEntry& entry : list)
            if (!isStale(entry))
                missing.removeIf([&](const Target& target) {
                    return entry.numbers.contains(target.architecture.capability.number());
                });
        return missing;
    }

    // With PTX, so that it runs on newer cards too, as the old one may have done by another entry.
    static QString asGencode(const QList<Target>& targets)
    {
        if (targets.isEmpty())
            return {};
        const Architecture& lowest = targets.first().architecture;
        QStringList codes;
        for (const Target& target : lowest.scope == Architecture::Scope::Portable ? targets : targets.mid(0, 1))
            if (target.machineCode)
                codes << "sm_" + target.architecture.toString();
        return QString("arch=compute_%1,code=[%2]")
            .arg(lowest.toString(), (codes << "compute_" + lowest.toString()).join(','));
    }

    // The first stale entry takes the replacement, and the others go, each with one separator.
    void upgradeList(const ByteText& settings, const QList<ArchitectureEntry>& list, QString replacement)
    {
        const auto bare = [&](Span span, Span fallback) { // a comment in between stays
            return settings[span] == m_file->text(span) ? span : fallback;
        };
        bool isAnyKept = false;
        for (qsizetype index = 0; index < list.size(); ++index) {
            const ArchitectureEntry& entry = list[index];
            std::ranges::copy_if(entry.numbers, std::inserter(m_dropped, m_dropped.end()),
                [this](int number) { return isDropped(number); });
            if (isStale(entry) && replacement.isEmpty()) {
                m_file->replace(bare(isAnyKept ? Span{list[index - 1].whole.end, entry.whole.end}
                                               : Span{entry.whole.start, list[index + 1].whole.start},
                                    entry.whole),
                    {});
                continue;
            }
            if (isStale(entry))
                m_file->replace(entry.value, ByteText::encode(std::exchange(replacement, {})));
            isAnyKept = true;
        }
    }

    void upgradeLists(const ByteText& settings, const QRegularExpression& pattern,
        const std::function<QString(const QList<ArchitectureEntry>&)>& replacementFor)
    {
        static const QRegularExpression separator(R"(\A(?:(?:[\s;]|\\(?=\r?\n))+|"\s+")\z)");
        QList<QList<ArchitectureEntry>> lists;
        for (const auto& match : settings.matches(pattern)) {
            const qsizetype previous = lists.isEmpty() ? -1 : lists.last().last().whole.end;
            if (previous < 0 || !settings[{previous, match.span().start}].contains(separator))
                lists.emplaceBack();
            lists.last().append({match.span(), match.span("value"), numbersIn(match.decoded("value"))});
        }
        for (const QList<ArchitectureEntry>& list : std::as_const(lists))
            upgradeList(settings, list, replacementFor(list));
        m_file->applySplices();
    }

    static QString formatLike(const QString& example, const Target& target, bool isCmakes)
    {
        if (example.contains('.'))
            return target.architecture.capability.toString() + (example.endsWith("PTX") ? "+PTX" : "");
        return isCmakes ? target.toString() : target.architecture.toString();
    }

    void upgradeNumbers(const ByteText& settings)
    {
        for (const auto& assignment : settings.matches(m_numberList)) {
            if (assignment.decoded("list") == "32") // likelier a number of bits
                continue;
            const qsizetype start = assignment.span("list").start;
            QList<ArchitectureEntry> list;
            for (const auto& match : m_number.globalMatch(assignment.decoded("list"))) {
                const Span span{start + match.capturedStart(), start + match.capturedEnd()};
                list.append({span, span, numbersIn(match.captured())});
            }
            const bool isCmakes = assignment.decoded().contains("CUDA_ARCHITECTURES");
            QStringList words;
            for (const Target& target : missingFrom(list))
                words << formatLike(m_file->text(list.first().whole).decoded(), target, isCmakes);
            // A variable with one value may have room for only one.
            const QString gap
                = list.size() > 1 ? settings[{list[0].whole.end, list[1].whole.start}].decoded() : QString();
            const bool isInCommand = assignment.decoded().startsWith("-D");
            upgradeList(settings, list,
                gap.isEmpty() && (!isCmakes || isInCommand) ? words.value(0) : words.join(gap.isEmpty() ? ";" : gap));
        }
        m_file->applySplices();
    }

    // What is left, such as -arch=sm_20, but not a part of a file's name, nor a rule's.
    void upgradeNames(const ByteText& settings)
    {
        static const QRegularExpression name(
            R"((?<![\w./\\$-])(?:sm|compute)_(\d{2,3})(?![\w./]|\\\S|[ \t]*[:?+]*[:=]))");
        for (const auto& match : settings.matches(name)) {
            if (isDropped(match.decoded(1).toInt())) {
                m_dropped.insert(match.decoded(1).toInt());
                m_file->replace(match.span(1), ByteText::encode(m_wanted.first().architecture.toString()));
            }
        }
        m_file->applySplices();
    }

    Draft& m_draft;
    QList<Target> m_wanted;
    int m_oldest;
    QStringList m_scalars;
    QRegularExpression m_numberList;
    QRegularExpression m_number;
    TextFile* m_file = nullptr;
    std::set<int> m_dropped;
};

} // namespace

void upgradeArchitectures(Draft& draft, const QList<BuildFile>& files)
{
    ArchitectureUpgrader upgrader(draft, files);
    for (const BuildFile& each : files)
        upgrader.upgradeFile(each);
    upgrader.report();
}

} // namespace warpdesk
