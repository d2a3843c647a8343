#include "core/retrofit/xml_file.h"

#include "core/base/input_error.h"
#include "core/base/tr.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace warpdesk {
namespace {

constexpr qsizetype deepestNesting = 100;

std::shared_ptr<const XmlTree> parse(const TextFile& file)
{
    static const QRegularExpression declaration(R"(\A\s*<\?xml\s[^>]*>)");
    static const QRegularExpression codePage(R"(encoding\s*=\s*["'](?!(?i:utf)))");
    auto tree = std::make_shared<XmlTree>();
    const QString text = QString::fromLatin1(file.text().bytes()); // so that the reader's offsets count bytes
    const auto decoded = [](QStringView read) { return ByteText::fromBytes(read.toLatin1()).decoded(); };
    // The reader must not act on the declared encoding.
    const QString declared = declaration.match(text.mid(file.start(), 500)).captured();
    tree->isUnicode = !codePage.match(declared).hasMatch();
    const qsizetype skipped = file.start() + declared.size();
    QXmlStreamReader reader(text.mid(skipped));
    reader.setNamespaceProcessing(false);

    QList<XmlElement*> open;
    while (!reader.atEnd()) {
        reader.readNext();
        const qsizetype end = skipped + reader.characterOffset();
        if (reader.isDTD() || open.size() > deepestNesting) {
            reader.raiseError(Tr::tr("It has a DOCTYPE, or over %1 levels of elements.").arg(deepestNesting));
        } else if (reader.isStartElement()) {
            XmlElement& element
                = tree->elements.emplace_back(XmlElement{reader.qualifiedName().toString(), reader.attributes()});
            element.whole.start = text.lastIndexOf('<', end - 1);
            element.inner.start = end;
            // A tag in ASCII needs no decoding, and its character references have given Unicode already.
            if (const QStringView tag = QStringView(text).first(end).mid(element.whole.start); decoded(tag) != tag)
                for (QXmlStreamAttribute& each : element.attributes)
                    each = {each.qualifiedName().toString(), decoded(each.value())};
            if (!open.isEmpty()) {
                element.parent = open.last();
                open.last()->children << &element;
            }
            open << &element;
            tree->byName[element.name.toLower()] << &element;
        } else if (reader.isEndElement()) {
            XmlElement& element = *open.takeLast();
            element.whole.end = end;
            element.inner.end = element.isSelfClosed() ? end : text.lastIndexOf('<', end - 1);
        } else if (reader.isCharacters() && !reader.isWhitespace() && !open.isEmpty()) {
            open.last()->text += decoded(reader.text());
        }
    }
    if (reader.hasError())
        throw InputError(
            Tr::tr("%1 is not well-formed XML, at line %2. %3")
                .arg(file.path(), QString::number(reader.lineNumber() + declared.count('\n')), reader.errorString()));
    return tree;
}

} // namespace

QList<const XmlElement*> XmlElement::childrenNamed(QStringView wanted) const
{
    QList<const XmlElement*> found = children;
    found.removeIf([&](const XmlElement* child) { return !child->is(wanted); });
    return found;
}

XmlFile::XmlFile(TextFile& file)
    : m_file(file)
    , m_tree(file.xmlTree ? file.xmlTree : parse(file))
{
    file.xmlTree = m_tree;
    if (const QString indent = root().children.isEmpty() ? QString() : indentOf(*root().children.first());
        !indent.isEmpty())
        m_level = indent;
}

QList<const XmlElement*> XmlFile::named(QStringView name) const
{
    return m_tree->byName.value(name.toString().toLower());
}

QString XmlFile::indentOf(const XmlElement& element) const
{
    qsizetype start = element.whole.start;
    while (start > 0 && (m_file.text()[start - 1] == ' ' || m_file.text()[start - 1] == '\t'))
        --start;
    return m_file.text({start, element.whole.start}).decoded();
}

ByteText XmlFile::laidOut(const QString& lines, const QString& indent) const
{
    QString text;
    for (const QString& line : lines.split('\n', Qt::SkipEmptyParts))
        text += '\n' + indent + m_level.repeated(line.indexOf('<') / 2) + line.trimmed();
    if (m_tree->isUnicode)
        return m_file.encode(text);
    QString plain;
    for (const char32_t character : text.toUcs4())
        plain += character < 0x80 ? QString(QChar(character)) : QString("&#%1;").arg(uint{character});
    return m_file.encode(plain);
}

void XmlFile::insertBefore(const XmlElement& element, const QString& lines) const
{
    const QString indent = indentOf(element);
    const ByteText ending = m_file.encode("\n");
    const ByteText text = laidOut(lines, indent);
    m_file.insert(element.whole.start - indent.size(), text[{ending.size(), text.size()}] + ending);
}

void XmlFile::insertAfter(const XmlElement& element, const QString& lines) const
{
    m_file.insert(element.whole.end, laidOut(lines, indentOf(element)));
}

void XmlFile::append(const XmlElement& element, const QString& lines) const
{
    const QString indent = indentOf(element);
    if (!element.children.isEmpty())
        insertAfter(*element.children.last(), lines);
    else if (m_file.text(element.inner).contains("\n"))
        m_file.insert(element.inner.start, laidOut(lines, indent + m_level));
    else
        setText(element, m_file.text(element.inner) + laidOut(lines, indent + m_level) + m_file.encode('\n' + indent));
}

void XmlFile::insertCopy(const XmlElement& element, const ByteText& text) const
{
    m_file.insert(element.whole.end, m_file.encode('\n' + indentOf(element)) + text);
}

void XmlFile::setText(const XmlElement& element, const ByteText& text) const
{
    const qsizetype end = element.whole.end;
    if (element.isSelfClosed())
        m_file.replace({end - (m_file.text()[end - 3] == ' ' ? 3 : 2), end},
            ">" + text + m_file.encode("</" + element.name + '>'));
    else
        m_file.replace(element.inner, text);
}

void XmlFile::remove(const XmlElement& element) const
{
    qsizetype start = element.whole.start - indentOf(element).size();
    for (const char ending : {'\n', '\r'})
        if (start > 0 && m_file.text()[start - 1] == ending)
            --start;
    m_file.replace({start, element.whole.end}, {});
}

QString xmlBlock(const QString& name, const QString& attributes, const QString& lines)
{
    QString block = '<' + (name + ' ' + attributes).trimmed() + ">\n";
    for (const QString& line : lines.split('\n', Qt::SkipEmptyParts))
        block += "  " + line + '\n';
    return block + "</" + name + ">\n";
}

} // namespace warpdesk
