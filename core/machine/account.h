#pragma once

#include "core/base/json.h"

namespace warpdesk {

// The names by which a user and a machine could be recognised.
struct Account {
    QStringList homes = {};
    QStringList users = {};
    QStringList hosts = {};

    static void fields(auto& self, auto&& field)
    {
        field("homes", self.homes);
        field("users", self.users);
        field("hosts", self.hosts);
    }
};

} // namespace warpdesk
