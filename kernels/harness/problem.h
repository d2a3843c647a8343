// SPDX-License-Identifier: MIT
#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace bench {

// Something that went wrong, as an id and its arguments, so that the reader can word it in the user's language.
struct Problem {
    std::string id;
    std::vector<std::string> arguments = {};
    std::string evidence = {}; // a tool's own words, if any
};

class ProblemError : public std::runtime_error {
public:
    explicit ProblemError(Problem problem)
        : std::runtime_error(problem.evidence.empty() ? problem.id : problem.evidence)
        , m_problem(std::move(problem))
    {
    }
    [[nodiscard]] const Problem& problem() const { return m_problem; }

private:
    Problem m_problem;
};

// A Problem that ends the run.
class Failure : public ProblemError {
public:
    using ProblemError::ProblemError;
};

// Thrown by a step, drops that step; thrown by a lesson, drops the rest of that size. The sweep goes on.
class Unavailable : public ProblemError {
public:
    using ProblemError::ProblemError;
};

// For a step that needs what the CPU emulator lacks.
[[noreturn]] inline void skipUnderEmulator(const char* feature)
{
    throw Unavailable({"not-emulated", {feature}});
}

} // namespace bench
