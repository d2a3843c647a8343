#pragma once

#include "core/retrofit/draft.h"
#include "core/retrofit/xml_file.h"

namespace warpdesk {

struct Configuration {
    QString name;
    QString platform;

    [[nodiscard]] bool isFor(QStringView wanted) const { return wanted.compare(platform, Qt::CaseInsensitive) == 0; }
    // The Condition attribute for this configuration, in the one form that Visual Studio's property pages edit.
    [[nodiscard]] QString condition() const;
};

// What a property or an item's default comes to.
struct Evaluated {
    QString value = {};
    bool isCertain = true; // or else it hangs on something that only MSBuild knows
    const XmlElement* element = nullptr; // that sets it, if that is in the project's own file
};

class Vcxproj : public XmlFile {
public:
    // Throws InputError.
    Vcxproj(Draft& draft, const QString& path);

    [[nodiscard]] QList<Configuration> configurations() const;
    [[nodiscard]] bool hasPlatform(QStringView platform) const;
    // Evaluates an item's default, or with no `item` a property, through the project's own property sheets.
    [[nodiscard]] Evaluated evaluate(const Configuration& configuration, QStringView item, QStringView name) const;
    // The outermost element around the import whose path ends like that. Null if there is none.
    [[nodiscard]] const XmlElement* importOf(QStringView ending) const;
    [[nodiscard]] QList<const XmlElement*> items(QStringView type) const;
    // The full paths that those elements name in that attribute, whether they exist or not.
    [[nodiscard]] QStringList pathsIn(
        const QList<const XmlElement*>& elements, const char* attribute = "Include") const;
    [[nodiscard]] bool hasCuda() const { return !items(u"CudaCompile").isEmpty(); }

private:
    Draft& m_draft;
};

// Whether the conditions on an element and around it hold. Nothing if that cannot be told.
[[nodiscard]] std::optional<bool> applies(const XmlElement& element, const Configuration& configuration);
// The path as it is on the disk, found in any letter case, as Windows would.
[[nodiscard]] QString locateIgnoringCase(const QString& path);
// Text escaped for an MSBuild attribute or value.
[[nodiscard]] QString escapedForMsbuild(const QString& text);

} // namespace warpdesk
