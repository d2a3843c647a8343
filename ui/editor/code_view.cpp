#include "ui/editor/code_view.h"

#include "ui/style/fonts.h"
#include "ui/widgets/parts.h"

#include <QEvent>
#include <QFileInfo>
#include <Qsci/qscilexercpp.h>

namespace warpdesk {
namespace {

class CudaLexer : public QsciLexerCPP {
public:
    using QsciLexerCPP::QsciLexerCPP;

    [[nodiscard]] const char* keywords(int set) const override
    {
        static const QByteArray cpp = QByteArray(QsciLexerCPP::keywords(1))
            + " alignas alignof constexpr decltype final noexcept nullptr override static_assert";
        if (set != 2)
            return set == 1 ? cpp.constData() : QsciLexerCPP::keywords(set);
        return "__global__ __device__ __host__ __shared__ __constant__ __managed__ __restrict__ __launch_bounds__ "
               "__forceinline__ __syncthreads __syncwarp __threadfence __shfl_sync __shfl_down_sync __shfl_up_sync "
               "__shfl_xor_sync __ballot_sync atomicAdd atomicCAS atomicMax atomicMin atomicExch "
               "threadIdx blockIdx blockDim gridDim warpSize dim3 int2 int4 float2 float3 float4 double2";
    }
};

} // namespace

CodeView::CodeView(Syntax syntax)
{
    setUtf8(true);
    setFrameShape(QFrame::NoFrame);
    setMarginLineNumbers(0, true);
    setMarginWidth(1, 0);
    setExtraAscent(2);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    SendScintilla(SCI_SETMARGINLEFT, 0UL, long{gap});
    setSyntax(syntax);
}

Syntax CodeView::syntaxOf(const QString& path)
{
    const QStringList suffixes{"cu", "cuh", "cpp", "cc", "cxx", "c", "h", "hpp", "hh", "hxx", "inl"};
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) ? Syntax::Cuda : Syntax::Plain;
}

void CodeView::setSyntax(Syntax syntax)
{
    const std::unique_ptr<QsciLexer> former(lexer());
    setLexer(syntax == Syntax::Cuda ? new CudaLexer(this) : nullptr);
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    applyColours();
}

void CodeView::applyColours()
{
    const Theme& theme = currentTheme();
    m_paper = theme.surface;
    QFont font = codeFont();
    font.setFamily(font.families().constFirst()); // Scintilla takes a single name
    font.setPointSize(qRound(font.pointSizeF()) + 1);
    if (QsciLexer* cuda = lexer()) {
        cuda->setDefaultPaper(theme.surface);
        cuda->setPaper(theme.surface);
        cuda->setFont(font);
        cuda->setColor(theme.text);
        for (const int comment :
            {QsciLexerCPP::CommentLine, QsciLexerCPP::Comment, QsciLexerCPP::CommentDoc, QsciLexerCPP::CommentLineDoc})
            cuda->setColor(theme.muted, comment);
        for (const int literal :
            {QsciLexerCPP::Number, QsciLexerCPP::DoubleQuotedString, QsciLexerCPP::SingleQuotedString})
            cuda->setColor(theme.warning, literal);
        cuda->setColor(theme.seriesColour(2), QsciLexerCPP::Keyword);
        cuda->setColor(theme.good, QsciLexerCPP::KeywordSet2);
        cuda->setColor(theme.seriesColour(7), QsciLexerCPP::PreProcessor);
    } else {
        setFont(font);
        setColor(theme.text);
        setPaper(theme.surface);
    }
    setMarginsFont(font);
    setMarginWidth(0, "00000");
    setMarginsBackgroundColor(theme.surface);
    setMarginsForegroundColor(theme.muted);
    setCaretForegroundColor(theme.text);
    setSelectionBackgroundColor(theme.selection);
    resetSelectionForegroundColor();
    emit restyled();
}

bool CodeView::event(QEvent* event)
{
    // A hidden one waits, so that a change of theme takes no longer with many files open.
    const bool mayBeStale = event->type() == QEvent::Show || (event->type() == QEvent::StyleChange && isVisible());
    if (mayBeStale && m_paper && m_paper != currentTheme().surface)
        applyColours();
    return QsciScintilla::event(event);
}

} // namespace warpdesk
