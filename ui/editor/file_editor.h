#pragma once

#include "core/build/diagnostics.h"
#include "core/findings/pasted_text.h"
#include "ui/editor/code_view.h"

namespace warpdesk {

class CostMargin;
class LineMarks;
struct LineCost;

inline constexpr qint64 largestEditableBytes = qint64{8} << 20;

// One file. It holds the file's own bytes, never decoded text, so that saving changes only what was edited.
class FileEditor : public CodeView {
    Q_OBJECT

public:
    enum class OnDisk { Same, Changed, Gone };

    // Throws InputError, as do reload and save.
    explicit FileEditor(QString path);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool hasUnsavedWork() const { return isModified() || m_differsFromDisk; }
    // Compared with what was last read, written or overruled.
    [[nodiscard]] OnDisk onDisk() const;

    // Reads the file again, as an edit that Undo takes back.
    void reload();
    void save();
    // Lets the next save replace what is on the disk now.
    void overruleDisk();

    // What was pasted into this file that a compiler cannot read. Empty unless the file is C++.
    [[nodiscard]] QList<PastedText> pastedText() const;
    // Replaces all of that, as one edit.
    void replacePastedText();

    // Marks the lines of those that are about this file.
    void setDiagnostics(QList<Diagnostic> diagnostics);
    // Shows what each line's memory accesses cost, until the text changes.
    void setCosts(const QList<LineCost>& costs);
    // Follows a marked line through the edits made since. Both count from 1.
    void goTo(int line, int column);

protected:
    QMimeData* toMimeData(const QByteArray& text, bool rectangular) const override;
    QByteArray fromMimeData(const QMimeData* source, bool& rectangular) const override;

private:
    [[nodiscard]] QByteArray bytes() const;
    void applyColours();

    QString m_path;
    QByteArray m_byteOrderMark;
    std::optional<QByteArray> m_known; // none while the file is known to be gone
    bool m_differsFromDisk = false;
    LineMarks* m_marks;
    CostMargin* m_costs = nullptr; // made when it is first needed, since Scintilla has few styles to give
};

} // namespace warpdesk
