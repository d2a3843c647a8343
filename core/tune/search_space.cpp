#include "core/tune/search_space.h"

#include "core/base/tr.h"
#include "core/run/sweep.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr qint64 largestBlockExtent = 65'536; // past what any GPU launches, so that the GPU gives the verdict

// NFKC turns the full-width commas and digits of a Chinese keyboard into plain ones.
QString plainForm(const QString& typed)
{
    return typed.normalized(QString::NormalizationForm_KC).trimmed();
}

// Each item of a list. One like 8..64 stands for the doubling range.
QStringList itemsOf(const QString& name, const QString& list)
{
    QStringList items;
    for (const QString& typed : list.split(',')) {
        const QString item = typed.trimmed();
        if (item.isEmpty())
            throw InputError(list.trimmed().isEmpty()
                    ? Tr::tr("%1 has no values. List them as in TILE=8,16,32.").arg(name)
                    : Tr::tr("The list of %1 has an empty place. Remove the extra comma.").arg(name));
        if (!item.contains(".."))
            items << item;
        else
            for (const qint64 number : parseCounts(item, std::numeric_limits<int>::max()))
                items << QString::number(number);
    }
    return items;
}

Parameter parseDefine(const QString& text)
{
    static const QRegularExpression identifier(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)");
    // It goes into source code, a command and a build file, and must mean the same in each.
    static const QRegularExpression plainValue(R"(\A-?[A-Za-z0-9_.]{1,64}\z)");
    const QString name = text.section('=', 0, 0).trimmed();
    if (!name.contains(identifier))
        throw InputError(
            Tr::tr("“%1” is not a name that C++ allows. Write a setting as in TILE=8,16,32.").arg(name.left(80)));
    if (name == Parameter::blockName)
        throw InputError(Tr::tr("“block” stands for the block's shape here. List the shapes as the blocks."));
    const QStringList values = itemsOf(name, text.section('=', 1));
    for (const QString& value : values)
        if (!value.contains(plainValue))
            throw InputError(
                Tr::tr("%1 cannot be “%2”. A value is a number or one word, and commas go between the values.")
                    .arg(name, value.left(80)));
    return {name, values};
}

Parameter parseBlocks(const QString& list)
{
    static const QRegularExpression times(R"([xX×*])");
    Parameter blocks{Parameter::blockName, {}};
    for (const QString& item : itemsOf(blocks.name, list)) {
        QStringList extents = item.split(times);
        for (QString& extent : extents) {
            const qint64 threads = extent.toLongLong();
            if (threads < 1 || threads > largestBlockExtent || extents.size() > 3)
                throw InputError(Tr::tr("“%1” is not a block. Write one as 256, 16x16 or 8x8x4.").arg(item.left(80)));
            extent = QString::number(threads);
        }
        blocks.values << extents.join('x');
    }
    return blocks;
}

} // namespace

qsizetype SearchSpace::count() const
{
    qsizetype product = parameters.isEmpty() ? 0 : 1;
    for (const Parameter& parameter : parameters)
        product *= parameter.values.size();
    return product;
}

QList<qsizetype> SearchSpace::placesOf(qsizetype setting) const
{
    QList<qsizetype> places(parameters.size());
    for (qsizetype i = parameters.size() - 1; i >= 0; --i) {
        places[i] = setting % parameters[i].values.size();
        setting /= parameters[i].values.size();
    }
    return places;
}

qsizetype SearchSpace::settingAt(const QList<qsizetype>& places) const
{
    qsizetype setting = 0;
    for (qsizetype i = 0; i < parameters.size(); ++i)
        setting = setting * parameters[i].values.size() + places[i];
    return setting;
}

QStringList SearchSpace::valuesOf(qsizetype setting) const
{
    const QList<qsizetype> places = placesOf(setting);
    QStringList values;
    for (qsizetype i = 0; i < parameters.size(); ++i)
        values << parameters[i].values[places[i]];
    return values;
}

QString SearchSpace::describe(qsizetype setting) const
{
    QStringList pairs = valuesOf(setting);
    for (qsizetype i = 0; i < pairs.size(); ++i)
        pairs[i].prepend(parameters[i].name + '=');
    return pairs.join(", ");
}

SearchSpace parseSearchSpace(const QStringList& defines, const QString& blocks)
{
    SearchSpace space;
    for (const QString& define : defines) {
        const Parameter parameter = parseDefine(plainForm(define));
        if (std::ranges::count(space.parameters, parameter.name, &Parameter::name) > 0)
            throw InputError(Tr::tr("%1 is listed twice. Put all of its values in one list.").arg(parameter.name));
        space.parameters << parameter;
    }
    if (!blocks.isEmpty())
        space.parameters << parseBlocks(plainForm(blocks));
    if (space.parameters.isEmpty())
        throw InputError(Tr::tr("There is nothing to vary. List a setting, such as TILE=8,16,32, or some blocks."));
    double count = 1;
    for (Parameter& parameter : space.parameters) {
        parameter.values.removeDuplicates();
        count *= static_cast<double>(parameter.values.size());
    }
    if (count > mostTunedSettings)
        throw InputError(Tr::tr("Those lists make %1 settings, and the most that can be tuned is %2. Shorten a list.")
                             .arg(QString::number(count, 'g', 15), QString::number(mostTunedSettings)));
    return space;
}

} // namespace warpdesk
