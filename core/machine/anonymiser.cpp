#include "core/machine/anonymiser.h"

#include "core/machine/search.h"

#include <QFileInfo>

namespace warpdesk {
namespace {

constexpr qsizetype longestShortName = 5;

QStringList longestFirst(QStringList names)
{
    names.removeAll(QString());
    names.removeDuplicates();
    std::ranges::sort(names, std::greater(), &QString::size);
    return names;
}

// Those that thousands share give nobody away, and are also parts of ordinary paths. A short number, such as the start
// of an address, would be found in every size.
QStringList tellingNames(QStringList names)
{
    static const QStringList common{"root", "user", "admin", "ubuntu", "debian", "fedora", "nvidia", "cuda", "gpu",
        "cpu", "host", "localhost", "wsl"};
    names.removeIf([&](const QString& name) {
        return common.contains(name, Qt::CaseInsensitive) || (name.size() <= longestShortName && name.toInt() > 0);
    });
    return names;
}

// A short name counts only as a whole word, or it would be found in every path.
QRegularExpression patternForName(const QString& name)
{
    const QString literal = QRegularExpression::escape(name);
    return QRegularExpression(name.size() > longestShortName ? literal : R"((?<!\pL))" + literal + R"((?!\pL))",
        QRegularExpression::CaseInsensitiveOption);
}

// It may follow -I, or the folder of a copy. One such as /root is too ordinary for that.
QRegularExpression patternForHome(const QString& home)
{
    const QString start = home.count('/') > 1 ? "" : R"((?<![\w./-]))";
    return QRegularExpression(start + QRegularExpression::escape(home).replace("\\/", R"([/\\])") + R"((?![\w.-]))");
}

QString anyOf(QStringList names)
{
    std::ranges::transform(names, names.begin(), [](const QString& name) { return QRegularExpression::escape(name); });
    return "(?:" + names.join('|') + ')';
}

// HOST, USER@HOST, USER@HOST:PORT, or that after ssh://.
Account accountAt(const QString& destination)
{
    static const QRegularExpression parts(R"(\A(?:ssh://)?(?:(.*)@)?(.*?)(?::\d+)?\z)");
    const QRegularExpressionMatch match = parts.match(destination);
    if (destination.startsWith("wsl:")) // which names a distribution
        return {};
    return {{}, {match.captured(1)}, {match.captured(2), match.captured(2).section('.', 0, 0)}};
}

} // namespace

Account accountOf(const System& system, const QString& hostName)
{
    const QString home = homeFolder(system);
    QStringList users{home.section('/', -1)};
    for (const char* name : {"USER", "LOGNAME", "USERNAME", "SUDO_USER"})
        users << system.variable(name).value_or(QString());
    return {longestFirst({home, QFileInfo(home).canonicalFilePath()}), longestFirst(users),
        longestFirst({hostName, hostName.section('.', 0, 0), system.variable("COMPUTERNAME").value_or(QString())})};
}

Anonymiser::Anonymiser(const QList<Account>& accounts)
{
    Account all;
    for (const Account& account : accounts)
        all = {longestFirst(all.homes + account.homes), longestFirst(all.users + account.users),
            longestFirst(all.hosts + account.hosts)};

    for (const QString& home : std::as_const(all.homes))
        if (home.size() > 1)
            m_places.append({patternForHome(home), "~"});
    // Also others' homes, and the Windows one that WSL sees.
    static const QRegularExpression anyHome(
        R"((/home/(?=[^/\s])|[/\\]Users[/\\])(?:[^/\\\n:]+(?=[/\\])|[^/\\\s:"']+))");
    m_places.append({anyHome, R"(\1USER)"});
    if (!all.users.isEmpty() && !all.hosts.isEmpty())
        m_places.append({QRegularExpression(R"((?<!\w))" + anyOf(all.users) + '@' + anyOf(all.hosts) + R"((?!\w))",
                             QRegularExpression::CaseInsensitiveOption),
            "USER@HOST"});

    for (const QString& host : tellingNames(all.hosts))
        m_names.append({patternForName(host), "HOST"});
    for (const QString& user : tellingNames(all.users))
        m_names.append({patternForName(user), "USER"});
}

Anonymiser::Anonymiser(const Machine& machine, const QString& destination, const System& here)
    : Anonymiser(QList{accountOf(here), machine.account.value_or(Account()), accountAt(destination)})
{
}

QString Anonymiser::operator()(const QString& text) const
{
    QString result = inOwnWords(text);
    for (const Replacement& name : m_names)
        result.replace(name.pattern, name.text);
    return result;
}

QString Anonymiser::inOwnWords(QString text) const
{
    static const QRegularExpression signOfPlace(R"([/\\@])");
    if (text.contains(signOfPlace)) // which spares compiling the others for most text
        for (const Replacement& place : m_places)
            text.replace(place.pattern, place.text);
    return text;
}

QJsonValue Anonymiser::inJson(const QJsonValue& value, const QString& field) const
{
    if (value.isArray()) {
        QJsonArray items;
        for (const auto& item : value.toArray())
            items.append(inJson(item, field));
        return items;
    }
    if (value.isObject()) {
        QJsonObject object = value.toObject();
        object.remove("account");
        for (const QString& key : object.keys())
            object[key] = inJson(object.value(key), key);
        return object;
    }
    if (!value.isString())
        return value;
    // Any other field holds a path, or else an id or a title that a name such as “h100” must not spoil.
    static const QStringList fromTools{"arguments", "buildOutput", "commands", "detail", "evidence", "extraFlags",
        "flags", "host", "message", "output"};
    const QString text = value.toString();
    const bool isPath = field != "name" && field != "system" && (text.contains('/') || text.contains('\\'));
    return isPath || fromTools.contains(field) ? (*this)(text) : inOwnWords(text);
}

} // namespace warpdesk
