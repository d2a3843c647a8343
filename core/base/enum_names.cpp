#include "core/base/enum_names.h"

#include "core/base/input_error.h"
#include "core/base/tr.h"

namespace warpdesk {

qsizetype indexOfChoice(const QString& name, const QStringList& choices)
{
    const auto choice
        = std::ranges::find(choices, name.trimmed().toLower(), [](const QString& each) { return each.toLower(); });
    if (choice == choices.end())
        throw InputError(Tr::tr("“%1” is not one of: %2.").arg(name, choices.join(", ")));
    return choice - choices.begin();
}

} // namespace warpdesk
