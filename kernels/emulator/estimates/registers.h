// SPDX-License-Identifier: MIT
#pragma once

#include "estimates/latency.h"
#include "estimates/requests.h"

#include <optional>
#include <utility>

namespace warpdesk_emu::estimates {

// What is known of the values that a warp holds: when each is ready, and how it was made.
class Registers {
public:
    struct Value {
        Latency ready;
        OperationKind madeBy = OperationKind::Move;
        Origin origin = Origin::Constants;
        bool isWide = false;
        unsigned char number = 0; // the same in its copies
    };

    [[nodiscard]] const Value& operator[](Register name) const { return m_values[name]; }

    // As one value, which is what a move gives.
    [[nodiscard]] Value operandsOf(const Operation& operation) const
    {
        Value all = m_values[operation.sources.back()];
        for (const Register source : operation.sources) {
            all.ready = later(all.ready, m_values[source].ready);
            all.origin = std::max(all.origin, m_values[source].origin);
            all.isWide |= m_values[source].isWide;
        }
        return all;
    }

    [[nodiscard]] bool hasOperandMadeBy(const Operation& operation, OperationKind kind) const
    {
        return std::any_of(operation.sources.begin(), operation.sources.end(),
            [&](Register source) { return m_values[source].madeBy == kind; });
    }

    // When the product is ready that this sum fuses with, if it has one. The first sum to take a product uses it up.
    [[nodiscard]] std::optional<Latency> takeProduct(const Operation& sum, OperationKind multiply)
    {
        for (const Register source : sum.sources)
            if (const Value& value = m_values[source];
                value.madeBy == multiply && !std::exchange(m_isFused[value.number], true))
                return value.ready;
        return std::nullopt;
    }

    void set(const Operation& operation, Value value)
    {
        if (operation.kind != OperationKind::Move)
            m_isFused[value.number = ++m_made] = false;
        if (operation.target != noRegister)
            m_values[operation.target] = value;
    }

private:
    std::array<Value, registerCount> m_values;
    unsigned char m_made = 0;
    std::array<bool, 256> m_isFused{};
};

} // namespace warpdesk_emu::estimates
