#include "core/trace/kernel_names.h"

#include "core/base/platform.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr qsizetype longestTemplateArguments = 24;

// Returns where the bracket is that the text's last character closes, or the text's length if there is none.
qsizetype openingOfLast(QStringView text, QChar opening, QChar closing)
{
    int depth = 0;
    for (qsizetype at = text.size() - 1; at >= 0 && text.endsWith(closing); --at) {
        depth += text[at] == closing ? 1 : text[at] == opening ? -1 : 0;
        if (depth == 0)
            return at;
    }
    return text.size();
}

} // namespace

QString shortKernelName(const QString& symbol)
{
    static const QRegularExpression noise(R"(\Avoid |\(anonymous namespace\)::|\bCUB_\d\w*::|\bTHRUST_\d\w*::)");
    QString name = platform::demangle(symbol).remove(noise);
    name.truncate(openingOfLast(name, '(', ')'));
    const qsizetype arguments = openingOfLast(name, '<', '>');
    if (name.size() - arguments > longestTemplateArguments)
        name = name.left(arguments) + "<…>";
    if (const qsizetype start = name.left(arguments).lastIndexOf("::type "); start >= 0) // a return type
        name = name.mid(start + 7);
    return name.isEmpty() ? symbol : name;
}

QString definedNameOf(const QString& shortName)
{
    return shortName.left(openingOfLast(shortName, '<', '>')).section("::", -1);
}

bool isLibraryKernel(const QString& symbol)
{
    static const QRegularExpression library(
        R"(\A_ZN?(2at|3c10|3cub|6thrust|5flash|4cute|5Eigen|3xla|4gemm)|cublas|\Acurand|cudnn|cutlass|cusparse|cusolver|nccl|)"
        R"(xmma|pytorch|_implicit_|\A(nvjet|triton|cupy|magma|fmha|sm\d+|maxwell|volta|turing|ampere|hopper)_|)"
        R"(\A_Z\d+(implicit_convolve_sgemm|(regular|vector|composite|prime)_\w*fft|gen_sequenced|generate_seed))",
        QRegularExpression::CaseInsensitiveOption);
    return library.match(symbol).hasMatch();
}

} // namespace warpdesk
