// SPDX-License-Identifier: MIT
#include "driver/ptx_instruction.h"

// The PTX instructions that use addresses.
namespace emucc::ptx {
namespace {

const Type wide = bitsOfWidth(64);

const std::map<std::string, const char*> atomics{{"add", "atomicAdd"}, {"exch", "atomicExch"}, {"min", "atomicMin"},
    {"max", "atomicMax"}, {"inc", "atomicInc"}, {"dec", "atomicDec"}, {"and", "atomicAnd"}, {"or", "atomicOr"},
    {"xor", "atomicXor"}, {"cas", "atomicCAS"}};

// Global addresses are the same as generic ones.
bool takeSharedSpace(Instruction& instruction)
{
    return instruction.takeOneOf({"shared", "shared::cta", "global"}).substr(0, 1) == "s";
}

// Gives a void*.
std::string pointerAt(Instruction& instruction, std::size_t index, bool isShared)
{
    const Operand& address = instruction.operand(index);
    instruction.require(address.kind == Operand::Kind::Address);
    std::string offset = "0";
    for (std::size_t i = 1; i < address.terms.size(); ++i)
        offset += " + " + instruction.read(address.terms[i], wide);
    const std::string base = instruction.read(address.terms.front(), wide);
    return fill(isShared ? "emu::fromSharedAddress($1 + $2)" : "ptx::as<void*>($1 + $2)", {base, offset});
}

// There are no caches to hint at. Says whether the last operand is a policy for one.
bool dropCacheHints(Instruction& instruction)
{
    const bool hasPolicy = instruction.take("L2::cache_hint");
    if (hasPolicy) {
        instruction.needs(800);
        (void)instruction.read(instruction.operandCount() - 1, wide);
    }
    while (!instruction.takeStartingWith("L1::").empty() || !instruction.takeStartingWith("L2::").empty()) { }
    instruction.takeOneOf({"ca", "cg", "cs", "lu", "cv", "wb", "wt"});
    return hasPolicy;
}

// Every scope here is as wide as the whole system.
std::string takeOrder(Instruction& instruction)
{
    instruction.takeOneOf({"cta", "gpu", "sys"});
    return instruction.takeOneOf({"volatile", "relaxed", "acquire", "release", "acq_rel"});
}

std::string fenced(const std::string& order, const std::string& access)
{
    return (order == "release" || order == "acq_rel" ? "emu::fence();" : "") + access
        + (order == "acquire" || order == "acq_rel" ? "emu::fence();" : "");
}

std::string loadOrStore(Instruction& instruction)
{
    const bool loads = !instruction.is({"st"});
    const Type type = instruction.takeType();
    const std::string vector = instruction.takeOneOf({"v2", "v4", "v8"});
    const std::size_t count = vector.empty() ? 1 : vector[1] - '0';
    if (count * type.width > 128)
        instruction.needs(1000);
    instruction.takeOneOf({"nc", "weak"});
    dropCacheHints(instruction);
    const std::string order = takeOrder(instruction);
    const std::string text = fill("using Words = ptx::Words<$1, $2>; Words* const memory = ptx::aligned<Words>($3);",
        {type.integer(), std::to_string(count), pointerAt(instruction, loads ? 1 : 0, takeSharedSpace(instruction))});
    const std::string each = "for (int i = 0; i < " + std::to_string(count) + "; ++i) ";
    // Order 0 is relaxed, since the fences go round the whole vector.
    const std::string load = order == "volatile" ? "words.at[i] = ptx::loadVolatile(memory->at + i, sizeof *words.at);"
                                                 : "emu::ordered::load(memory->at + i, words.at + i, 0);";
    const std::string store = order == "volatile" ? "ptx::storeVolatile(memory->at + i, sizeof *words.at, words.at[i]);"
                                                  : "emu::ordered::store(memory->at + i, words.at + i, 0);";
    if (loads)
        return text + fenced(order, order.empty() ? "const Words words = *memory;" : "Words words; " + each + load)
            + instruction.writeVector(count, type, "words.at");
    return text + "const Words words{{" + instruction.readVector(1, count, type) + "}};"
        + fenced(order, order.empty() ? "*memory = words;" : each + store);
}

std::string atomic(Instruction& instruction)
{
    const Type type = instruction.takeType();
    const std::string operation
        = instruction.takeOneOf({"add", "exch", "min", "max", "inc", "dec", "and", "or", "xor", "cas"});
    const bool isNative = type.isReal() ? (type.name == "f32" || type.name == "f64") && operation == "add"
                                        : type.width >= (operation == "cas" ? 16 : 32);
    instruction.require(!operation.empty() && isNative);
    dropCacheHints(instruction);
    const bool comparesSigns = type.isSigned() && (operation == "min" || operation == "max");
    const std::string value = !type.isReal() ? bitsOfWidth(type.width, comparesSigns).integer()
        : type.width == 32                   ? "float"
                                             : "double";
    const std::size_t address = instruction.is({"atom"}) ? 1 : 0;
    std::string call = fill("ptx::bits(::$1(ptx::aligned<$2>($3)",
        {atomics.at(operation), value, pointerAt(instruction, address, takeSharedSpace(instruction))});
    for (std::size_t i = 1; i <= (operation == "cas" ? 2 : 1); ++i)
        call += fill(", ptx::as<$1>($2)", {value, instruction.read(address + i, type)});
    call += "))";
    return fenced(takeOrder(instruction), instruction.is({"atom"}) ? instruction.write(type, call) : call + ';');
}

// The operand after the size may be a smaller size for the source, or a predicate that says to ignore the source.
std::string asynchronousCopy(Instruction& instruction)
{
    instruction.require(instruction.take("async"));
    instruction.needs(800);
    if (instruction.take("commit_group"))
        return "emu::commitCopies();";
    if (instruction.take("wait_all"))
        return "emu::commitCopies(); emu::waitForCopies(0);";
    if (instruction.take("wait_group"))
        return "emu::waitForCopies(" + instruction.read(0, word) + ");";
    instruction.require(
        !instruction.takeOneOf({"ca", "cg"}).empty() && takeSharedSpace(instruction) && instruction.take("global"));
    const bool hasSourceSize = instruction.operandCount() > (dropCacheHints(instruction) ? 4 : 3);
    const std::string sourceBytes = !hasSourceSize ? "bytes"
        : instruction.isPredicate(3)               ? instruction.predicate(3) + " ? 0 : bytes"
                                                   : instruction.read(3, word);
    return fill("const ptx::Bits bytes = $3; emu::copyAsync($1, $2, bytes, $4, bytes);",
        {pointerAt(instruction, 0, true), pointerAt(instruction, 1, false), instruction.read(2, word), sourceBytes});
}

std::string loadOrStoreMatrices(Instruction& instruction)
{
    const bool loads = instruction.is({"ldmatrix"});
    const std::string number = instruction.takeOneOf({"x1", "x2", "x4"});
    instruction.require(!number.empty() && instruction.take("sync") && instruction.take("aligned")
        && instruction.take("m8n8") && instruction.take("b16"));
    instruction.needs(loads ? 750 : 900);
    const std::size_t count = number[1] - '0';
    // Only some lanes' addresses are used, so the others' are left as numbers.
    const std::string row = fill("emu::laneIndex() < 8 * $1 ? $2 : nullptr",
        {number.substr(1), pointerAt(instruction, loads ? 1 : 0, takeSharedSpace(instruction))});
    const std::string call = fill("emu::moveMatrices(emu::WarpCall::Kind::$1Rows, words, $2, $3, $4);",
        {loads ? "Load" : "Store", number.substr(1), truth(instruction.take("trans")), row});
    if (loads)
        return "unsigned words[4];" + call + instruction.writeVector(count, word, "words");
    return "unsigned words[] = {" + instruction.readVector(1, count, word) + "};" + call;
}

std::string convertAddress(Instruction& instruction)
{
    const bool isFromGeneric = instruction.take("to");
    const Type type = instruction.takeType();
    const char* pattern = !takeSharedSpace(instruction) ? "$1"
        : isFromGeneric                                 ? "emu::toSharedAddress(ptx::as<void*>($1))"
                                                        : "ptx::bits(emu::fromSharedAddress($1))";
    return instruction.write(type, fill(pattern, {instruction.read(1, type)}));
}

std::string testAddress(Instruction& instruction)
{
    const bool isLocal = instruction.take("local");
    const char* test = isLocal ? "__isLocal" : takeSharedSpace(instruction) ? "__isShared" : "__isGlobal";
    return instruction.write({"pred", 8}, fill("$1(ptx::as<void*>($2))", {test, instruction.read(1, wide)}));
}

} // namespace

Translation translateMemory(Instruction& instruction)
{
    if (instruction.is({"ld", "ldu", "st"}))
        return loadOrStore(instruction);
    if (instruction.is({"atom", "red"}))
        return atomic(instruction);
    if (instruction.is({"cp"}))
        return asynchronousCopy(instruction);
    if (instruction.is({"ldmatrix", "stmatrix"}))
        return loadOrStoreMatrices(instruction);
    if (instruction.is({"cvta"}))
        return convertAddress(instruction);
    if (instruction.is({"isspacep"}))
        return testAddress(instruction);
    if (instruction.is({"prefetch", "prefetchu"})) {
        instruction.takeOneOf({"L1", "L2"});
        dropCacheHints(instruction);
        return "(void)" + pointerAt(instruction, 0, takeSharedSpace(instruction)) + ';';
    }
    if (instruction.is({"createpolicy"}) && instruction.take("fractional")) {
        instruction.needs(800);
        dropCacheHints(instruction);
        (void)instruction.operand(instruction.operandCount() - 1);
        return instruction.write(instruction.takeType(), "0");
    }
    return std::nullopt;
}

} // namespace emucc::ptx
