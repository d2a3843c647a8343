// The preprocessor's output, through the emulator's driver as far as the text that it would compile.

#include "driver/barrier_splitting.h"
#include "driver/refusals.h"
#include "driver/rewrite.h"
#include "driver/two_passes.h"
#include "tests/fuzz/mutators.h"

#include <QRegularExpression>

namespace warpdesk::fuzz {
namespace {

constexpr qsizetype longestSeed = 400;

enum class Side { Host, Device };

// As if each condition asked for __CUDA_ARCH__.
std::string textFor(Side side, const QByteArray& input)
{
    std::string text;
    bool isTaken = true;
    for (const QByteArray& line : input.split('\n')) {
        if (line.startsWith("#if") || line.startsWith("#e"))
            isTaken = line.startsWith("#endif") || line.startsWith("#if") == (side == Side::Device);
        text.append(isTaken ? line.toStdString() : "") += '\n';
    }
    return text;
}

void rewriteFully(const std::string& text, emucc::BuildType type)
{
    emucc::Source source(text);
    emucc::refuseLibraries(source);
    emucc::refuseRuntimeInC(source);
    discard(emucc::splitAtBarriers(emucc::rewrite(source, type).text, emucc::Compiler::Gcc));
    emucc::refuseUndeclared(source, text);
}

} // namespace

QByteArrayList seeds()
{
    static const QRegularExpression comment("//.*");
    static const QRegularExpression rewritten("__[a-z]|<<<|cudaMemcpy");
    QByteArrayList sources;
    for (const QByteArray& file : filesIn("tests/emulator", {"*.cu"}))
        for (const QString& paragraph : QString::fromUtf8(file).remove(comment).split("\n\n").filter(rewritten))
            if (paragraph.size() < longestSeed)
                sources << paragraph.toUtf8();
    return sources << "# 1 \"a\\303\\251.cu\" 3\n#include <thrust/sort.h>\nauto text = R\"x()x\";\n";
}

QByteArray mutate(const QByteArray& input, QRandomGenerator& random)
{
    return mutateText(input, random).left(4 * longestSeed);
}

void exercise(const QByteArray& input)
{
    const auto type = input.size() % 2 == 0 ? emucc::BuildType::Debug : emucc::BuildType::Release;
    try {
        if (input.contains("#if"))
            rewriteFully(emucc::mergePasses(
                             emucc::Source(textFor(Side::Host, input)), emucc::Source(textFor(Side::Device, input))),
                type);
        else
            rewriteFully(input.toStdString(), type);
    } catch (const emucc::SourceError&) {
    }
}

} // namespace warpdesk::fuzz
