#include "ui/editor/file_editor.h"

#include "core/base/files.h"
#include "ui/editor/cost_margin.h"
#include "ui/editor/line_marks.h"
#include "ui/style/theme.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>
#include <QMimeData>
#include <QRegularExpression>
#include <QTimer>
#include <Qsci/qscicommandset.h>
#include <Qsci/qscilexer.h>

namespace warpdesk {
namespace {

constexpr int costMargin = 2;
constexpr const char* rawBytesType = "application/x-warpdesk-bytes";

QsciScintilla::EolMode commonestEnding(const QByteArray& text)
{
    const qsizetype both = text.count("\r\n");
    const qsizetype feeds = text.count('\n') - both;
    if (text.count('\r') - both > std::max(both, feeds))
        return QsciScintilla::EolMac;
    return both > feeds ? QsciScintilla::EolWindows : QsciScintilla::EolUnix;
}

std::optional<QByteArray> contentsOf(const QString& path)
{
    try {
        return QFileInfo(path).isFile() ? std::optional(readInput(path, largestEditableBytes)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

FileEditor::FileEditor(QString path)
    : CodeView(syntaxOf(path))
    , m_path(std::move(path))
    , m_marks(new LineMarks(this))
{
    setObjectName("editor");
    setAccessibleName(QFileInfo(m_path).fileName());
    setAutoIndent(true);
    setTabWidth(4);
    setBackspaceUnindents(true);
    setBraceMatching(StrictBraceMatch);
    setCaretLineVisible(true);
    if (QsciCommand* escape = standardCommands()->boundTo(Qt::Key_Escape)) // it cancels the run
        escape->setKey(0);
    standardCommands()
        ->find(QsciCommand::Redo)
        ->setAlternateKey(QKeyCombination(Qt::CTRL | Qt::SHIFT, Qt::Key_Z).toCombined());
    connect(this, &CodeView::restyled, this, &FileEditor::applyColours);
    applyColours();

    reload();
    SendScintilla(SCI_EMPTYUNDOBUFFER);
}

void FileEditor::applyColours()
{
    const Theme& theme = currentTheme();
    setCaretLineBackgroundColor(theme.hover);
    setMatchedBraceBackgroundColor(theme.selection);
    setMatchedBraceForegroundColor(theme.text);
    setUnmatchedBraceBackgroundColor(theme.surface);
    setUnmatchedBraceForegroundColor(theme.blocker);
}

QByteArray FileEditor::bytes() const
{
    return m_byteOrderMark
        + QByteArray(static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)), length());
}

FileEditor::OnDisk FileEditor::onDisk() const
{
    const std::optional<QByteArray> contents = contentsOf(m_path);
    if (contents == m_known)
        return OnDisk::Same;
    return QFileInfo::exists(m_path) ? OnDisk::Changed : OnDisk::Gone;
}

void FileEditor::reload()
{
    if (QFileInfo::exists(m_path) && !QFileInfo(m_path).isFile())
        throw InputError(tr("%1 is not an ordinary file.").arg(m_path));
    const QByteArray contents = readInput(m_path, largestEditableBytes);
    if (contents.left(256).count('\0') > contents.left(256).size() / 16 || contents.startsWith("\xFF\xFE")
        || contents.startsWith("\xFE\xFF"))
        throw InputError(tr("%1 is UTF-16, or is not text. Save it as UTF-8 to edit it here.").arg(m_path));
    m_known = contents;
    m_differsFromDisk = false;
    m_byteOrderMark = contents.startsWith("\xEF\xBB\xBF") ? contents.left(3) : QByteArray();
    const QByteArray text = contents.mid(m_byteOrderMark.size());
    setEolMode(commonestEnding(text));
    setIndentationsUseTabs(text.count("\n\t") > text.count("\n  ") || QFileInfo(m_path).fileName().endsWith("akefile"));

    int line = 0;
    int index = 0;
    getCursorPosition(&line, &index);
    const int top = firstVisibleLine();
    setDiagnostics({});
    SendScintilla(SCI_TARGETWHOLEDOCUMENT);
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(text.size()), text.constData());
    SendScintilla(SCI_GOTOLINE, line);
    setFirstVisibleLine(top);
    setModified(false);
}

void FileEditor::save()
{
    const QByteArray contents = bytes();
    makeFolder(QFileInfo(m_path).path());
    writeFile(m_path, contents);
    m_known = contents;
    m_differsFromDisk = false;
    setModified(false);
}

void FileEditor::overruleDisk()
{
    m_known = contentsOf(m_path);
    m_differsFromDisk = true;
}

QList<PastedText> FileEditor::pastedText() const
{
    return syntaxOf(m_path) == Syntax::Cuda ? pastedTextIn(bytes()) : QList<PastedText>();
}

void FileEditor::replacePastedText()
{
    const QList<PastedText> found = pastedText();
    beginUndoAction();
    for (auto pasted = found.rbegin(); pasted != found.rend(); ++pasted) { // so that the earlier offsets stay true
        const qsizetype start = pasted->offset - m_byteOrderMark.size();
        SendScintilla(SCI_SETTARGETRANGE, static_cast<ulong>(start), static_cast<long>(start + pasted->text.size()));
        SendScintilla(
            SCI_REPLACETARGET, static_cast<uintptr_t>(pasted->replacement.size()), pasted->replacement.constData());
    }
    endUndoAction();
}

void FileEditor::setDiagnostics(QList<Diagnostic> diagnostics)
{
    diagnostics.removeIf([this](const Diagnostic& diagnostic) { return diagnostic.file != m_path; });
    m_marks->set(diagnostics);
}

void FileEditor::setCosts(const QList<LineCost>& costs)
{
    if (m_costs == nullptr && !costs.isEmpty() && lexer() != nullptr) {
        m_costs = new CostMargin(this, costMargin);
        connect(this, &CodeView::restyled, m_costs, &CostMargin::redraw);
        connect(this, &FileEditor::textChanged, m_costs, [this] {
            if (marginWidth(costMargin) > 0) // once Scintilla has finished the edit
                QTimer::singleShot(0, m_costs, [this] { m_costs->setCosts({}); });
        });
    }
    if (m_costs != nullptr)
        m_costs->setCosts(costs);
}

void FileEditor::goTo(int line, int column)
{
    const int index = m_marks->indexOf(line).value_or(std::clamp(line, 1, lines()) - 1);
    SendScintilla(SCI_GOTOPOS,
        column > 0 ? SendScintilla(SCI_FINDCOLUMN, index, column - 1)
                   : SendScintilla(SCI_GETLINEINDENTPOSITION, index));
    SendScintilla(SCI_VERTICALCENTRECARET);
}

// The clipboard's text is Unicode, so bytes that are not UTF-8 travel beside it.
QMimeData* FileEditor::toMimeData(const QByteArray& text, bool rectangular) const
{
    QMimeData* mime = CodeView::toMimeData(text, rectangular);
    mime->setData(rawBytesType, text);
    return mime;
}

QByteArray FileEditor::fromMimeData(const QMimeData* source, bool& rectangular) const
{
    const QByteArray text = CodeView::fromMimeData(source, rectangular);
    return source->hasFormat(rawBytesType) ? source->data(rawBytesType) : text;
}

} // namespace warpdesk
