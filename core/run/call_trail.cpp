#include "core/run/call_trail.h"

#include "core/run/code_outline.h"

#include <map>
#include <set>

namespace warpdesk {
namespace {

class CallTrail {
public:
    CallTrail(const Series& series, const QString& path, const SourceTexts& sources)
    {
        for (auto file = sources.begin(); file != sources.end(); ++file) {
            const CodeOutline& outline = m_outlines.try_emplace(file.key(), file.value()).first->second;
            for (const CodeOutline::Definition& definition : outline.definitions())
                m_globals[definition.name].append({file.key(), definition});
        }
        const CodeOutline& outline = m_outlines.at(path);
        m_call = {path, {{}, Kind::Other, outline.callDeclaring(series.id, series.line)}, true};
        for (const CodeOutline::Definition& local : outline.localsBefore(m_call.definition.span.begin))
            m_locals[local.name].append({path, local, true});
    }

    [[nodiscard]] QList<Passage> passages(bool wantsKernels)
    {
        m_wantsKernels = wantsKernels && leadsToKernel(m_call);
        add(m_call, false);
        return m_passages;
    }

private:
    using Kind = CodeOutline::Kind;

    struct Stop {
        QString path;
        CodeOutline::Definition definition;
        bool seesLocals = false;

        [[nodiscard]] std::pair<QString, qsizetype> key() const { return {path, definition.span.begin}; }
    };

    // The latest local of that name, or else the globals, of which those in the same file hide the others.
    [[nodiscard]] QList<Stop> lookUp(const QString& name, const Stop& user) const
    {
        QList<Stop> found = user.seesLocals ? m_locals.value(name) : QList<Stop>();
        found.removeIf([&](const Stop& local) { return local.key() > user.key(); });
        if (!found.isEmpty())
            return {found.last()};
        found = m_globals.value(name);
        if (std::ranges::count(found, user.path, &Stop::path) > 0)
            found.removeIf([&](const Stop& global) { return global.path != user.path; });
        return found;
    }

    [[nodiscard]] QList<Stop> usedBy(const Stop& user) const
    {
        QList<Stop> used;
        for (const QString& name : m_outlines.at(user.path).namesIn(user.definition.span))
            used << lookUp(name, user);
        return used;
    }

    [[nodiscard]] bool leadsToKernel(const Stop& stop)
    {
        const auto [known, isNew] = m_leadsToKernel.try_emplace(stop.key(), stop.definition.kind == Kind::Kernel);
        if (isNew && !known->second)
            known->second = std::ranges::any_of(usedBy(stop), [this](const Stop& used) { return leadsToKernel(used); });
        return known->second;
    }

    [[nodiscard]] bool belongs(const Stop& stop, bool isUsedOnDevice)
    {
        const Kind kind = stop.definition.kind;
        if (isUsedOnDevice)
            return kind == Kind::DeviceFunction || kind == Kind::Other;
        if (m_wantsKernels)
            return leadsToKernel(stop);
        return kind != Kind::Other && !leadsToKernel(stop);
    }

    void add(const Stop& stop, bool isOnDevice)
    {
        if (!m_added.insert(stop.key()).second)
            return;
        isOnDevice |= stop.definition.kind == Kind::Kernel;
        for (const Stop& used : usedBy(stop))
            if (belongs(used, isOnDevice))
                add(used, isOnDevice);
        const CodeOutline& outline = m_outlines.at(stop.path);
        const CodeOutline::Span span = stop.definition.span;
        m_passages.append({stop.path, outline.lineOf(span.begin), outline.lineOf(std::max(span.begin, span.end - 1))});
    }

    std::map<QString, CodeOutline> m_outlines;
    QHash<QString, QList<Stop>> m_globals;
    QHash<QString, QList<Stop>> m_locals;
    Stop m_call;
    bool m_wantsKernels = false;
    std::map<std::pair<QString, qsizetype>, bool> m_leadsToKernel;
    std::set<std::pair<QString, qsizetype>> m_added;
    QList<Passage> m_passages;
};

} // namespace

QList<Passage> followCall(const Series& series, const QString& path, const SourceTexts& sources)
{
    return CallTrail(series, path, sources).passages(!isCpu(series.role));
}

} // namespace warpdesk
