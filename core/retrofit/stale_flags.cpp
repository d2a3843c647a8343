// Flags that nvcc no longer takes.

#include "core/retrofit/upgrade.h"

#include <QFile>
#include <QRegularExpression>

namespace warpdesk {
namespace {

// Replaces the group "old" of each match that `counts`. False if there was none.
bool replaceAll(const BuildFile& each, const QRegularExpression& pattern, const ByteText& replacement,
    const std::function<bool(const ByteMatch&)>& counts = {})
{
    bool isFound = false;
    for (const auto& match : each.settings().matches(pattern)) {
        if (!counts || counts(match)) {
            each.file->replace(match.span("old"), replacement);
            isFound = true;
        }
    }
    each.file->applySplices();
    return isFound;
}

// Whether the statement around a flag speaks of CUDA, before it or on its line.
std::function<bool(const ByteMatch&)> isForNvcc(const BuildFile& each)
{
    static const QRegularExpression cuda(
        R"(nvcc|cuda|\bnv|\bcu_?(c|flags|opt)|gencode|\bsm_\d|\.cu\b)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression continued(R"(\\\r?\n)");
    static const QRegularExpression call(R"(^\t.*(?i:nvcc).*)", QRegularExpression::MultilineOption);
    static const QRegularExpression word(R"(\w+)");
    QStringList passed; // the variables in its calls, among other words
    for (const auto& line : (each.dialect == Dialect::Make ? each.settings() : ByteText()).matches(call))
        for (const auto& name : word.globalMatch(line.decoded()))
            passed << name.captured();
    return [settings = each.settings(), dialect = each.dialect, passed](const ByteMatch& match) {
        const qsizetype reach = 2000;
        const qsizetype start = match.span().start;
        QString before = settings[{std::max<qsizetype>(start - reach, 0), start}].decoded();
        if (dialect == Dialect::Cmake)
            before = before.section(')', -1);
        else if (dialect == Dialect::Msbuild)
            before = before.lastIndexOf("<Cuda") > before.lastIndexOf("</Cuda") ? "cuda" : before.section('\n', -1);
        else
            before = before.replace(continued, " ").section('\n', -1);
        return (!before.startsWith('\t') && passed.contains(word.match(before).captured()))
            || cuda.match(before + settings[{start, start + reach}].decoded().section('\n', 0, 0)).hasMatch();
    };
}

void upgradeMachine(Draft& draft, const BuildFile& each)
{
    static const QRegularExpression flag(R"((?<![\w-])(?:-m ?|--machine[= ;])(?<old>32)\b)");
    static const QRegularExpression property(
        R"(<TargetMachinePlatform\b[^>]*>\s*(?<old>32)\b)", QRegularExpression::CaseInsensitiveOption);
    // The C++ beside it must then be 64-bit too.
    const bool hadFlag = replaceAll(each, flag, "64", isForNvcc(each));
    static const QRegularExpression amongFlags(R"(\b(?:C|CXX|CC|CPP|LD)_?FLAGS\b[^\n]*?[\s="]-m(?<old>32)\b)");
    if (hadFlag)
        replaceAll(each, amongFlags, "64");
    if (replaceAll(each, property, "64") || hadFlag)
        draft.note(FindingId::MachineFlagReplaced);
}

void upgradeEmulation(Draft& draft, const BuildFile& each)
{
    // With one separator, which is never the tab that starts a recipe.
    static const QRegularExpression flag(
        R"((?<old>(?|[ ;](--?(?:deviceemu|device-emulation))|(?<![\w-])((?2))[ ;]?))(?![\w-]))");
    static const QRegularExpression property(
        R"(<Emulation\b[^>]*>\s*(?<old>true)\b)", QRegularExpression::CaseInsensitiveOption);
    const bool hadFlag = replaceAll(each, flag, {});
    if (replaceAll(each, property, "false") || hadFlag)
        draft.note(FindingId::DeviceemuRemoved);
}

// One that was pinned to suit the old toolkit, and is not here.
void upgradeHostCompiler(Draft& draft, const BuildFile& each)
{
    static const QRegularExpression pinned(
        R"((?:-ccbin|--compiler-bindir|\w*HOST_COMPILER)[ \t=:?;"]+(?<old>(?:/[\w./-]*/)?(?:gcc|g\+\+)-\d[\d.]*)(?![\w/-]))");
    const QString wanted = draft.plan.profile.hostCompiler.isEmpty() ? draft.tools.toolkit.defaultCompiler
                                                                     : draft.plan.profile.hostCompiler;
    replaceAll(each, pinned, ByteText::encode(wanted), [&](const ByteMatch& match) {
        const QString old = match.decoded("old");
        if (wanted.isEmpty() || draft.tools.usesMsvc || QFile::exists(old) || !findToolkitProgram({}, old).isEmpty())
            return false;
        draft.note(FindingId::HostCompilerReplaced, {old, wanted});
        return true;
    });
}

void upgradeStandard(Draft& draft, const BuildFile& each)
{
    static const QRegularExpression flag(R"((?<![\w-])--?std[= ;]c\+\+(?<old>03|0x|11|14)\b)");
    static const QRegularExpression variable(R"(CUDA_STANDARD\s+"?(?<old>98|03|11|14)\b)");
    // FindCUDA hands the standard of the C++ on to nvcc.
    const bool hadFlag = replaceAll(each, flag, "17",
        each.dialect == Dialect::Cmake && each.settings().contains("cuda_add_", Qt::CaseInsensitive) ? nullptr
                                                                                                     : isForNvcc(each));
    if (replaceAll(each, variable, "17") || hadFlag)
        draft.note(FindingId::StandardRaised);
}

} // namespace

void upgradeFlags(Draft& draft, const QList<BuildFile>& files, bool needsCpp17)
{
    for (const BuildFile& each : files) {
        upgradeMachine(draft, each);
        upgradeEmulation(draft, each);
        upgradeHostCompiler(draft, each);
        if (needsCpp17 && draft.tools.release().majorVersion() >= 13)
            upgradeStandard(draft, each);
    }
}

} // namespace warpdesk
