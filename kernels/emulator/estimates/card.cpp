// SPDX-License-Identifier: MIT
#include "estimates/card.h"

#include "runtime/findings.h"

#include <cstdlib>

namespace warpdesk_emu::estimates {
namespace {

double numberIn(const std::string& numbers, const std::string& name)
{
    const std::size_t at = numbers.find(' ' + name + '=');
    if (at == std::string::npos)
        refuse(("a WARPDESK_EMU_CARD without " + name).c_str());
    return std::strtod(numbers.c_str() + at + name.size() + 2, nullptr);
}

const CardModel* readCard()
{
    const char* const variable = std::getenv("WARPDESK_EMU_CARD");
    if (variable == nullptr)
        return nullptr;
    const std::string text = std::string(" ") + variable;
    const std::string label = " name=";
    const std::size_t name = text.find(label);
    auto* const card = new CardModel; // never freed, since a program may launch kernels while it exits
    card->name = name != std::string::npos ? text.substr(name + label.size()) : "";
#define WARPDESK_EMU_READ(number) card->number = numberIn(text.substr(0, name), #number);
    WARPDESK_EMU_CARD_NUMBERS(WARPDESK_EMU_READ)
    return card;
}

} // namespace

const CardModel* modelledCard()
{
    static const CardModel* const card = readCard();
    return card;
}

} // namespace warpdesk_emu::estimates
