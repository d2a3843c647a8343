#pragma once

#include "core/retrofit/text_file.h"

#include <QHash>
#include <QXmlStreamAttributes>

#include <deque>

namespace warpdesk {

// An element, with its text and attributes decoded, and its place in the file. Names ignore case, as MSBuild's do.
struct XmlElement {
    QString name;
    QXmlStreamAttributes attributes;
    QString text = {};
    Span whole = {};
    Span inner = {};
    const XmlElement* parent = nullptr;
    QList<const XmlElement*> children = {};

    [[nodiscard]] bool is(QStringView wanted) const { return wanted.compare(name, Qt::CaseInsensitive) == 0; }
    [[nodiscard]] bool isSelfClosed() const { return inner.start == whole.end; }
    [[nodiscard]] QString attribute(const char* wanted) const
    {
        return attributes.value(QLatin1String(wanted)).toString();
    }
    [[nodiscard]] QList<const XmlElement*> childrenNamed(QStringView wanted) const;
};

struct XmlTree {
    std::deque<XmlElement> elements;
    QHash<QString, QList<const XmlElement*>> byName; // in lower case
    bool isUnicode = true; // or else it declares a code page
};

// Where a file's elements are, so that edits can be spliced in. It is out of date once they have been applied.
class XmlFile {
public:
    // Throws InputError, which gives the line.
    explicit XmlFile(TextFile& file);

    [[nodiscard]] TextFile& file() const { return m_file; }
    [[nodiscard]] const XmlElement& root() const { return elements().front(); }
    // All elements, in the file's order.
    [[nodiscard]] const std::deque<XmlElement>& elements() const { return m_tree->elements; }
    [[nodiscard]] QList<const XmlElement*> named(QStringView name) const;

    // `lines` are Unicode, indented by two spaces a level. They get the file's own indentation.
    void insertBefore(const XmlElement& element, const QString& lines) const;
    void insertAfter(const XmlElement& element, const QString& lines) const;
    // Adds the lines as an element's last children. Call it at most once for each element.
    void append(const XmlElement& element, const QString& lines) const;
    void insertCopy(const XmlElement& element, const ByteText& text) const;
    void setText(const XmlElement& element, const ByteText& text) const;
    void remove(const XmlElement& element) const;

private:
    [[nodiscard]] QString indentOf(const XmlElement& element) const;
    // The lines in the file's encoding and indentation, each after a line break.
    [[nodiscard]] ByteText laidOut(const QString& lines, const QString& indent) const;

    TextFile& m_file;
    std::shared_ptr<const XmlTree> m_tree;
    QString m_level = "  ";
};

// <name attributes>, the lines one level in, </name>.
[[nodiscard]] QString xmlBlock(const QString& name, const QString& attributes, const QString& lines);

} // namespace warpdesk
