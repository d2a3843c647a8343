// SPDX-License-Identifier: MIT
#include "driver/barrier_splitting.h"

#include "driver/declarations.h"
#include "driver/kept_variables.h"

namespace emucc {
namespace {

constexpr int mostBarriers = 1000;
constexpr int deepestStatement = 200;

struct Node {
    enum class Kind { Simple, Barrier, Block, If, For, While, Do, Opaque };

    Kind kind = Kind::Simple;
    Range whole;
    std::size_t header = 0; // the bracket after if, for or while
    std::vector<Node> parts;
    int lastBarrier = 0; // the number of the last one within it, or 0
};

// The "block" of "auto block = cg::this_thread_block();", if nothing else in the kernel is declared by that name.
std::string_view nameOfBlock(const Source& source, Range body)
{
    const auto call = source.find(body, {"this_thread_block"});
    if (!call)
        return {};
    const std::size_t name = *call - (source[*call - 1].is("::") ? 4 : 2);
    if (!source[name + 1].is("=") || !source[*call + 3].is(";") || !source[name - 1].isAnyOf({"auto", "thread_block"}))
        return {};
    for (const std::size_t use : source.findAll(body, {source[name].text}))
        if (use < name || (use > name && !source[use + 1].isAnyOf({".", ",", ")"})))
            return {};
    return source[name].text;
}

class Parser {
public:
    Parser(const Source& source, Range body)
        : m_source(source)
        , m_block(nameOfBlock(source, body))
    {
    }

    Node read(Range rest, int depth = 0)
    {
        while (m_source[rest.begin].isDirective())
            ++rest.begin;
        if (rest.begin >= rest.end || depth > deepestStatement)
            throw CannotSplit{};
        const int before = barriers;
        Node node;
        node.whole = rest;
        const Token& first = m_source[rest.begin];
        if (first.is("{"))
            readBlock(node, depth);
        else if (first.isAnyOf({"if", "for", "while", "do"}))
            readControl(node, depth);
        else if (first.is("switch"))
            node = {Node::Kind::Opaque, {rest.begin, afterBraces(m_source.after(rest.begin + 1))}, 0, {}};
        else
            readSimple(node);
        node.lastBarrier = barriers > before ? barriers : 0;
        return node;
    }

    int barriers = 0;

private:
    [[nodiscard]] std::size_t afterBraces(std::size_t open) const
    {
        if (!m_source[open].is("{"))
            throw CannotSplit{};
        return m_source.after(open);
    }

    void readBlock(Node& node, int depth)
    {
        node.kind = Node::Kind::Block;
        node.whole.end = m_source.after(node.whole.begin);
        for (Range rest = inside(m_source, node.whole.begin); rest.begin < rest.end;)
            rest.begin = m_source[rest.begin].isDirective() ? rest.begin + 1
                                                            : node.parts.emplace_back(read(rest, depth + 1)).whole.end;
    }

    void readControl(Node& node, int depth)
    {
        const auto [keyword, end] = node.whole;
        const int before = barriers;
        const auto readPart = [&, end = end](std::size_t begin) {
            node.whole.end = node.parts.emplace_back(read({begin, end}, depth + 1)).whole.end;
        };
        if (m_source[keyword].is("do")) {
            node.kind = Node::Kind::Do;
            readPart(keyword + 1);
            node.whole.end = m_source.after(node.whole.end + 1) + 1;
            return;
        }
        node.kind = m_source[keyword].is("if") ? Node::Kind::If
            : m_source[keyword].is("for")      ? Node::Kind::For
                                               : Node::Kind::While;
        node.header = keyword + (m_source[keyword + 1].is("constexpr") ? 2 : 1);
        readPart(m_source.after(node.header));
        if (node.kind == Node::Kind::If && m_source[node.whole.end].is("else"))
            readPart(node.whole.end + 1);
        if (node.kind == Node::Kind::For && !m_source.has(inside(m_source, node.header), {";"})) { // over a range
            node.kind = Node::Kind::Opaque;
            barriers = before;
        }
    }

    void readSimple(Node& node)
    {
        const auto [begin, end] = node.whole;
        std::size_t last = begin;
        while (last < end && !m_source[last].is(";"))
            last = m_source.after(last);
        if (last >= end || m_source[begin + 1].is(":"))
            throw CannotSplit{};
        node.whole.end = last + 1;
        if (isBarrier({begin, last})) {
            node.kind = Node::Kind::Barrier;
            ++barriers;
        }
    }

    [[nodiscard]] bool isBarrier(Range words) const
    {
        std::string text;
        for (std::size_t i = words.begin; i < std::min(words.end, words.begin + 7); ++i)
            text += m_source[i].text;
        const std::string block(m_block);
        return text == "__syncthreads()"
            || (!block.empty()
                && (text == block + ".sync()" || text == "cg::sync(" + block + ')'
                    || text == "cooperative_groups::sync(" + block + ')'));
    }

    const Source& m_source;
    std::string_view m_block;
};

// While `warpdesk_resume` is not 0, the thread is skipping ahead to the barrier with that number.
class Splitter {
public:
    Splitter(const Source& source, Range parameters, Range body, Edits& edits)
        : m_source(source)
        , m_edits(edits)
        , m_variables(source, parameters, body, edits)
    {
    }

    void split(const Node& node)
    {
        const std::string outerOffset = m_variables.offset;
        const std::string number = std::to_string(node.lastBarrier);
        if (node.kind == Node::Kind::Barrier) {
            m_edits.replaced[node.whole.begin] = "{ if (!warpdesk_resume) { warpdesk_resumption.stopsAt = " + number
                + "; return; } warpdesk_resume = 0; if (false) " + std::string(m_source[node.whole.begin].text);
            m_edits.after[node.whole.end - 1] += " }";
        } else if (node.kind == Node::Kind::Block) {
            splitBlock(node);
        } else if (node.kind == Node::Kind::For) {
            splitFor(node);
        } else if (node.kind == Node::Kind::If) {
            splitIf(node);
        } else {
            if (node.kind == Node::Kind::While)
                decideOnResuming(inside(m_source, node.header), "true");
            splitPart(node.parts.front());
        }
        m_variables.offset = outerOffset;
    }

private:
    // It goes after the token before, and so before any pragma of the statement's.
    void insertBefore(std::size_t index, const std::string& text)
    {
        while (m_source[index - 1].isDirective())
            --index;
        m_edits.after[index - 1] += text;
    }

    void splitPart(const Node& part)
    {
        if (part.lastBarrier == 0)
            return;
        insertBefore(part.whole.begin, " { ");
        split(part);
        m_edits.after[part.whole.end - 1] += " }";
    }

    void splitBlock(const Node& block)
    {
        for (const Node& part : block.parts) {
            if (part.kind == Node::Kind::Simple && !m_variables.isExpression(part.whole)) {
                m_variables.keep(part.whole);
                continue;
            }
            insertBefore(part.whole.begin, " if (warpdesk_resume <= " + std::to_string(part.lastBarrier) + ") { ");
            if (part.lastBarrier > 0)
                split(part);
            m_edits.after[part.whole.end - 1] += " }";
            if (part.lastBarrier == block.lastBarrier) // no thread resumes in what follows
                return;
        }
    }

    void decideOnResuming(Range condition, const std::string& decision)
    {
        if (condition.begin == condition.end)
            return;
        m_edits.after[condition.begin - 1] += " warpdesk_resume ? " + decision + " : static_cast<bool>((";
        m_edits.after[condition.end - 1] += "))";
    }

    void splitIf(const Node& choice)
    {
        if (!m_source[choice.header - 1].is("constexpr"))
            decideOnResuming(inside(m_source, choice.header),
                "warpdesk_resume <= " + std::to_string(choice.parts.front().lastBarrier));
        for (const Node& part : choice.parts)
            splitPart(part);
    }

    // "for (first; condition; step) body" becomes "first; for (; condition; step) body", within its caller's braces.
    void splitFor(const Node& loop)
    {
        const Range header = inside(m_source, loop.header);
        const std::vector<std::size_t> semicolons = m_source.findAll(header, {";"});
        if (semicolons.size() != 2)
            throw CannotSplit{};
        const Range first{header.begin, semicolons.front() + 1};
        m_edits.replaced[loop.header - 1] = m_edits.replaced[loop.header] = "";
        if (m_variables.isExpression(first)) {
            m_edits.replaced[loop.header] = "if (!warpdesk_resume) { ";
            m_edits.after[semicolons.front()] += " }";
        } else {
            m_variables.keep(first);
        }
        m_edits.after[semicolons.front()] += " for (;";
        decideOnResuming({semicolons.front() + 1, semicolons.back()}, "true");
        splitPart(loop.parts.front());
    }

    const Source& m_source;
    Edits& m_edits;
    KeptVariables m_variables;
};

std::size_t positionOf(const Source& source, Range range, std::string_view word)
{
    const auto found = source.find(range, {word});
    if (!found)
        throw CannotSplit{};
    return *found;
}

// `tag` is the word "barriers" in the kernel's tag. See wrapKernelBody.
void splitKernel(Source& source, std::size_t tag, Compiler compiler)
{
    const std::size_t call = positionOf(source, {tag, source.size()}, "runKernel") + 4;
    const std::size_t open = source[source[call].partner - 1].partner;
    const Range body = inside(source, open);
    if (!source.has(body, {"__syncthreads", "sync"}) || source.has(body, {"goto", "alloca", "__builtin_alloca"}))
        return;
    for (const std::size_t word : source.findAll(body, {"decltype", "typeof", "__typeof__"}))
        if (source[word + 3].is(")") && !source[word + 4].is("*")) // a kept variable would count as a reference
            return;
    Parser parser(source, body);
    const Node block = parser.read({open, body.end + 1});
    if (parser.barriers == 0 || parser.barriers > mostBarriers)
        return;
    Edits edits;
    edits.after[open] = " unsigned warpdesk_resume = warpdesk_resumption.resumesAt; "
                        "[[maybe_unused]] unsigned char* const warpdesk_variables = warpdesk_resumption.variables;";
    Splitter(source, {source[tag - 7].partner + 1, tag - 7}, body, edits).split(block);

    const std::size_t specifier = positionOf(source, {call, open}, "mutable");
    edits.after[positionOf(source, {call, open}, "Resumption") + 1] = " warpdesk_resumption";
    edits.replaced[specifier] = compiler == Compiler::Gcc ? "mutable __attribute__((always_inline))"
                                                          : "__attribute__((always_inline)) mutable";
    edits.replaced[tag + 2] = std::to_string(parser.barriers);
    for (const auto& [index, text] : edits.replaced)
        source.replace(index, text);
    for (const auto& [index, text] : edits.after)
        source.insertAfter(index, text);
}

} // namespace

std::optional<std::string> splitAtBarriers(const std::string& rewritten, Compiler compiler)
{
    Source source(rewritten);
    for (const std::size_t word : source.findAll(source.all(), {"initializer_list"}))
        if (!source.fileOf(word).isSystem) // its elements are on the stack
            return std::nullopt;
    for (std::size_t i = 0; i < source.size() && source.bracketsMatch(); ++i) {
        try {
            if (source[i].is("KernelTag") && source[i + 1].is("{") && source[i + 4].is("barriers"))
                splitKernel(source, i + 4, compiler);
        } catch (const CannotSplit&) { // NOLINT(bugprone-empty-catch): it keeps its fibers
        }
    }
    std::string split = source.edited();
    return split != rewritten ? std::optional(std::move(split)) : std::nullopt;
}

} // namespace emucc
