// SPDX-License-Identifier: MIT
#include "driver/discarded_results.h"

#include "driver/statements.h"

#include <set>

namespace emucc {
namespace {

bool isStatusType(const Token& token)
{
    return token.isAnyOf({"cudaError_t", "cudaError", "cublasStatus_t", "curandStatus_t", "curandStatus"});
}

// cuBLAS's routines have a second name.
std::string_view withoutVersion(std::string_view name)
{
    const std::size_t suffix = name.rfind("_v2");
    return startsWith(name, "cublas") && suffix + 3 == name.size() ? name.substr(0, suffix) : name;
}

class Discards {
public:
    explicit Discards(Source& source)
        : m_source(source)
    {
        for (std::size_t i = 0; i < source.size(); ++i)
            if (isStatusType(source[i]) && source[i + 2].is("(")
                && source.fileOf(i).path.find("/emulator/include/") != std::string::npos)
                m_calls.insert(source[i + 1].text);
    }

    void visit(Range scope)
    {
        if (m_calls.empty())
            return;
        for (const Declaration& declaration : declarationsIn(m_source, scope)) {
            if (declaration.isScope())
                visit(inside(m_source, declaration.open));
            else if (declaration.kind == Declaration::Kind::Function && !m_source.fileOf(declaration.open).isSystem)
                visitFunction(declaration);
        }
    }

private:
    void visitFunction(const Declaration& function)
    {
        const std::vector<Statement> statements = statementsIn(m_source, function.open);
        std::set<std::string_view> locals;
        for (const Statement& statement : statements)
            for (const Declarator& declarator : declaratorsOf(m_source, statement.words))
                if (!m_source[declarator.name - 1].is("&"))
                    locals.insert(m_source[declarator.name].text);
        for (const auto& [words, place] : statements) {
            const std::size_t name = m_source[words.end - 1].partner - 1;
            if (!m_source[words.end - 1].is(")") || name < words.begin)
                continue;
            const bool isCub = name >= words.begin + 4 && m_source[name - 4].is("cub") && m_source[name - 3].is("::")
                && startsWith(m_source[name - 2].text, "Device") && m_source[name - 1].is("::");
            if (!isCub && m_calls.count(withoutVersion(m_source[name].text)) == 0)
                continue;
            const std::size_t call = isCub ? name - 4 : name;
            const bool isNeverRead = m_source[call - 1].is("=") && locals.count(m_source[call - 2].text) > 0
                && !m_source[call - 3].isAnyOf({"*", ".", "->", "=", "("}) && !m_source[words.begin].is("return")
                && isOnlyAssigned(function, m_source[call - 2].text);
            if (call != words.begin && !isNeverRead)
                continue;
            m_source.insertBefore(call, "(");
            m_source.insertBefore(
                words.end, ", ::warpdesk_emu::Discarded{\"" + std::string(m_source[name].text) + "\"})");
        }
    }

    [[nodiscard]] bool isOnlyAssigned(const Declaration& function, std::string_view name) const
    {
        const std::vector<std::size_t> uses = m_source.findAll(inside(m_source, function.open), {name});
        return std::all_of(uses.begin(), uses.end(), [&](std::size_t use) {
            return isStatusType(m_source[use - 1])
                || (m_source[use + 1].is("=") && !m_source[use - 1].isAnyOf({"(", ",", "=", "return"}));
        });
    }

    Source& m_source;
    std::set<std::string_view> m_calls;
};

} // namespace

void noteDiscardedResults(Source& source)
{
    if (source.bracketsMatch())
        Discards(source).visit(source.all());
}

} // namespace emucc
