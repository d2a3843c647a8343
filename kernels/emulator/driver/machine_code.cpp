// SPDX-License-Identifier: MIT
#include "driver/machine_code.h"

#include "driver/machine_code_syntax.h"
#include "driver/platform.h"
#include "driver/source.h"

namespace emucc {

const Processor& hostProcessor()
{
    return isArm ? arm::processor() : x86::processor();
}

bool beginsWithAny(std::string_view text, std::initializer_list<std::string_view> starts)
{
    return std::any_of(starts.begin(), starts.end(), [&](std::string_view start) { return startsWith(text, start); });
}

std::pair<std::string_view, std::string_view> splitInstruction(std::string_view line, std::string_view commentSign)
{
    line = line.substr(1, line.find(commentSign) - 1);
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    const std::string_view rest = line.substr(std::min(line.find_first_not_of(" \t", gap), line.size()));
    return {line.substr(0, gap), rest.substr(0, rest.find_last_not_of(" \t") + 1)};
}

std::vector<std::string_view> splitOperands(std::string_view text)
{
    std::vector<std::string_view> operands;
    int depth = 0;
    std::size_t begin = 0;
    for (std::size_t i = 0; i <= text.size(); ++i) {
        if (i < text.size() && (text[i] != ',' || depth > 0)) {
            depth += (text[i] == '(' || text[i] == '[' ? 1 : 0) - (text[i] == ')' || text[i] == ']' ? 1 : 0);
            continue;
        }
        const std::size_t first = text.find_first_not_of(" \t", begin);
        if (first < i)
            operands.push_back(text.substr(first, i - first));
        begin = i + 1;
    }
    return operands;
}

} // namespace emucc
