// SPDX-License-Identifier: MIT
#pragma once

#include "driver/declarations.h"

#include <set>

namespace emucc {

// The names in a function's body. Every doubt counts against saying anything of one.
class FunctionBody {
public:
    struct Local {
        Range statement; // or the parameter
        std::size_t name = 0;
    };

    FunctionBody(const Source& source, const Declaration& function);

    // Those that are evaluated whenever the function is compiled: not in sizeof, a lambda or an `if constexpr`.
    [[nodiscard]] const std::vector<std::size_t>& evaluatedNames() const { return m_evaluated; }
    // The __device__ or __host__ of each lambda that has one.
    [[nodiscard]] const std::vector<std::size_t>& lambdaQualifiers() const { return m_lambdaQualifiers; }
    [[nodiscard]] const std::multimap<std::string_view, Local>& locals() const { return m_locals; }
    [[nodiscard]] bool mayDeclare(std::string_view name) const { return m_maybeDeclared.count(name) > 0; }
    // Whether this token names an integer whose value is not known until the kernel runs.
    [[nodiscard]] bool isRuntimeInteger(std::size_t index) const;

private:
    void readLocals();
    [[nodiscard]] std::size_t skipUnevaluated(std::size_t index);
    [[nodiscard]] std::size_t skipIfConstexpr(std::size_t index) const;
    [[nodiscard]] std::size_t skipLambda(std::size_t index);
    [[nodiscard]] std::size_t next(std::size_t index, std::initializer_list<std::string_view> texts) const;
    [[nodiscard]] bool looksDeclared(std::size_t index, std::size_t bracket) const;
    [[nodiscard]] bool endsValue(std::size_t index) const;
    void doubt(Range range);

    const Source& m_source;
    Declaration m_function;
    Range m_body;
    std::vector<std::size_t> m_evaluated;
    std::vector<std::size_t> m_lambdaQualifiers;
    std::multimap<std::string_view, Local> m_locals;
    std::set<std::string_view> m_maybeDeclared;
};

[[nodiscard]] bool isIntegerType(const Token& token);
[[nodiscard]] bool isThreadIndex(const Token& token);

} // namespace emucc
