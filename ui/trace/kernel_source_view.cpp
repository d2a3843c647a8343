#include "ui/trace/kernel_source_view.h"

#include "core/trace/kernel_names.h"
#include "ui/editor/code_view.h"
#include "ui/editor/line_marks.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>

namespace warpdesk {

KernelSourceView::KernelSourceView()
    : m_place(named(paragraph({}, Text::Muted), "kernelPlace"))
    , m_edit(named(new QPushButton(tr("Open in the editor")), "editKernel", tr("Open in the editor")))
    , m_code(named(new CodeView, "kernelSource", tr("The kernel's source")))
{
    m_code->setReadOnly(true);
    m_code->setMinimumHeight(0);
    m_edit->hide();
    setLayout(column({row({Grow{m_place}, m_edit}), Grow{m_code, 1000}, Stretch{}}, 4));
    connect(m_edit, &QPushButton::clicked, this, [this] { emit editRequested(m_source.path, m_source.line); });
}

void KernelSourceView::showKernel(const Trace& trace, const Operation& kernel, const QList<Diagnostic>& costlyLines,
    const std::optional<Finding>& wanted)
{
    const QString whyNot = isLibraryKernel(kernel.symbol)
        ? tr("%1 comes from a library, so its source is not among your files.").arg(kernel.name)
        : tr("The source of %1 was not found in the program's folder on this computer.").arg(kernel.name);
    showFound({}, {});
    m_background.run([trace, kernel] { return findKernelSource(trace, kernel); },
        [=, this, search = ++m_searches](std::optional<KernelSource> source) {
            if (search != m_searches)
                return;
            QList<Diagnostic> marks = costlyLines;
            marks.removeIf([&](const Diagnostic& each) {
                return !source || QFileInfo(each.file).fileName() != QFileInfo(source->path).fileName();
            });
            if (const auto mark = std::ranges::find(marks, wanted, &Diagnostic::explanation); mark != marks.end())
                source->line = mark->line;
            showFound(source, whyNot, marks);
        });
}

void KernelSourceView::showFound(
    const std::optional<KernelSource>& source, const QString& whyNot, const QList<Diagnostic>& marks)
{
    m_source = source.value_or(KernelSource());
    m_place->setText(
        source ? tr("%1, line %2").arg(QFileInfo(source->path).fileName(), QString::number(source->line)) : whyNot);
    m_edit->setVisible(source && m_offersEditing);
    m_code->setVisible(source.has_value());
    if (!source)
        return;
    m_code->setSyntax(CodeView::syntaxOf(source->path));
    m_code->setText(source->text);
    if (m_marks == nullptr && !marks.isEmpty())
        m_marks = new LineMarks(m_code);
    if (m_marks != nullptr)
        m_marks->set(marks);
    m_code->setCursorPosition(source->line - 1, 0);
    layout()->activate(); // or it could not scroll yet
    // Notes below earlier lines take rows of their own.
    m_code->setFirstVisibleLine(
        static_cast<int>(m_code->SendScintilla(QsciScintilla::SCI_VISIBLEFROMDOCLINE, source->line - 1)));
}

} // namespace warpdesk
