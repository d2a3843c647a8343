#include "core/findings/finding_id.h"

#include "core/findings/catalogue_data.h"

namespace warpdesk {

FindingId::FindingId(Known id)
    : m_name(QString::fromLatin1(knownNames.at(id)))
{
}

FindingId FindingId::parse(const QString& name)
{
    FindingId id;
    id.m_name = name;
    return id;
}

bool FindingId::has(FindingTag tag) const
{
    const catalogue::Entry* entry = catalogue::find(*this);
    return entry != nullptr && entry->tags.contains(tag);
}

} // namespace warpdesk
