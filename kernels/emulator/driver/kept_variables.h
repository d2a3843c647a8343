// SPDX-License-Identifier: MIT
#pragma once

#include "driver/source.h"

#include <set>

// The statements before a barrier, in a kernel that is being split. See barrier_splitting.h. Whatever a pointer can
// reach after the barrier must be in the thread's frame or static, since the stack is gone by then.
namespace emucc {

// The kernel has something whose meaning splitting might change.
struct CannotSplit { };

// Edits that are made only if the whole kernel can be split.
struct Edits {
    std::map<std::size_t, std::string> replaced;
    std::map<std::size_t, std::string> after;
};

class KeptVariables {
public:
    KeptVariables(const Source& source, Range parameters, Range body, Edits& edits);

    // Of a statement that ends in a semicolon. False if it may be a declaration.
    [[nodiscard]] bool isExpression(Range statement) const;
    // Makes what a statement declares live on until its thread resumes. Throws CannotSplit.
    void keep(Range statement);

    // A constant expression for where the next variable goes. A scope's variables give their room back at its end.
    std::string offset = "0";

private:
    [[nodiscard]] bool mayBeRepeated(Range statement);
    [[nodiscard]] bool isCalledLambda(std::size_t name, Range value) const;
    void allowStatic(std::size_t name) const;
    [[nodiscard]] bool looksConstant(Range type, Range value) const;
    [[nodiscard]] std::string keep(Range type, Range declarator);

    const Source& m_source;
    Range m_body;
    Edits& m_edits;
    std::set<std::string_view> m_varying; // names that are no constants
};

} // namespace emucc
