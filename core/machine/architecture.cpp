#include "core/machine/architecture.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace warpdesk {

QString ComputeCapability::toString() const
{
    return QString("%1.%2").arg(major).arg(minor);
}

ComputeCapability ComputeCapability::parse(const QString& text)
{
    return Architecture::parse(text).capability;
}

QString Architecture::toString() const
{
    const QString number = QString::number(capability.number());
    if (scope == Scope::Portable)
        return number;
    return number + (scope == Scope::Exact ? 'a' : 'f');
}

Architecture Architecture::parse(const QString& text)
{
    static const QRegularExpression form(R"(\A([1-9][0-9]?)\.?([0-9])([af]?)\z)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        throw InputError(Tr::tr("“%1” is not a compute capability such as 8.6.").arg(text));
    Architecture architecture{{match.captured(1).toInt(), match.captured(2).toInt()}};
    if (match.capturedLength(3) > 0)
        architecture.scope = match.captured(3) == "a" ? Scope::Exact : Scope::Family;
    return architecture;
}

const QList<Chip>& knownChips()
{
    static const auto chips = json::read<QList<Chip>>(json::resourceValue(":/chips.json", "chips"));
    return chips;
}

std::optional<Chip> findChip(ComputeCapability capability)
{
    const auto chip = std::ranges::find(knownChips(), capability, &Chip::capability);
    return chip == knownChips().end() ? std::nullopt : std::optional(*chip);
}

QString generationName(ComputeCapability capability)
{
    const std::optional<Chip> chip = findChip(capability);
    return chip ? chip->generation : Tr::tr("unknown");
}

} // namespace warpdesk
