#pragma once

#include "core/base/parallel.h"
#include "core/machine/search.h"
#include "core/machine/tool_discovery.h"

// What the parts of tool discovery share.
namespace warpdesk {

// The error for a tool that hangs, or does not answer as it should.
class ToolError : public InputError {
public:
    ToolError(const QString& path, FaultyTool::Fault fault, const QString& output = {});

    FaultyTool tool;
};

// Runs a tool and returns what it prints. Throws ToolError if it hangs.
[[nodiscard]] QString queryTool(const System& system, const QString& program, const QStringList& arguments);

// Inspects the tools at these paths in parallel, so that those that hang cost one time limit between them.
template <typename Tool, typename Inspect>
[[nodiscard]] Found<Tool> inspectEach(const QStringList& paths, FaultyTool::Kind kind, Inspect inspect)
{
    const auto answers = mapInParallel(paths, paths.size(), [&](const QString& path) -> Found<Tool> {
        try {
            return {{inspect(path)}, {}};
        } catch (ToolError& error) {
            error.tool.kind = kind;
            return {{}, {error.tool}};
        }
    });
    Found<Tool> found;
    for (const Found<Tool>& answer : answers) {
        found.tools << answer.tools;
        found.faulty << answer.faulty;
    }
    return found;
}

// Describes the toolkit of this nvcc, whose links must be resolved. Throws ToolError.
[[nodiscard]] Toolkit inspectNvcc(const System& system, const QString& nvcc);

} // namespace warpdesk
