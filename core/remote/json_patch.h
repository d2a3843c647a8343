#pragma once

#include <QJsonObject>

// The difference between two states of a job's result, so that a growing Run sends each point only once.
namespace warpdesk {

[[nodiscard]] QJsonObject makePatch(const QJsonValue& before, const QJsonValue& after);
[[nodiscard]] QJsonValue applyPatch(const QJsonValue& before, const QJsonObject& patch);

} // namespace warpdesk
