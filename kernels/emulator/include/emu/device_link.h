// SPDX-License-Identifier: MIT

// What the driver compiles for -dlink. Device code is linked with the rest, so nothing needs to be here.
